import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  'bad-character': (character = '?') => `“${character}” não está no teclado do jogo.`,
  'secret-too-short': `A palavra precisa de pelo menos ${LIMITS.secretLetters} letras.`,
  'secret-too-long': `A palavra pode ter até ${LIMITS.secretLength} caracteres.`,
  'hint-too-long': `A dica pode ter até ${LIMITS.hintLength} caracteres.`,
  'category-too-long': `A categoria pode ter até ${LIMITS.categoryLength} caracteres.`,
  'invalid-guess': (character) =>
    character ? `“${character}” não é uma letra deste jogo.` : 'Chute uma letra ou uma palavra.',
  repeat: 'Esse chute já foi. Você não perdeu nada.',
  'no-hint': 'Esta palavra não tem dica.',
  'hint-shown': 'A dica já está na tela.',
  'wrong-phase': 'Não dá para fazer isso agora.',
  'bad-name': `Escreva um nome de 1 a ${LIMITS.nameLength} caracteres.`,
  'room-full': `A sala está cheia: cabem ${LIMITS.players} jogadores.`,
  'no-seat': 'Você não tem lugar nesta sala.',
  'unknown-seat': 'Essa pessoa não está mais aqui.',
  'not-host': 'Só o anfitrião pode fazer isso.',
  'not-setter': 'Outra pessoa está escolhendo a palavra.',
  'not-your-turn': 'Ainda não é a sua vez.',
  'setter-cannot-guess': 'Você escolheu a palavra, então não pode chutar.',
  'out-of-round': 'Você está fora até a próxima rodada.',
  stale: 'O jogo já tinha andado, então essa jogada não valeu.',
  'needs-guesser': 'Falta mais uma pessoa para jogar.',
  'too-late': 'Já é tarde para isso.',
  'not-allowed': 'Você não pode fazer isso nesta sala.',
} satisfies Catalogue['refusals'];
