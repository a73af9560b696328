import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  codeHidden: 'O código está oculto',
  notCopied: 'Este navegador não deixou copiar o link.',
  title: 'Sala de espera',
  welcome: (name) => `Você entrou, ${name}!`,
  howTitle: 'Como jogar',
  how: [
    'Chute uma letra ou arrisque a palavra inteira.',
    'Acertos valem pontos. Seis erros perdem a rodada.',
    'Ganha quem fizer mais pontos.',
  ],
  invite: 'Chame a turma',
  code: 'Código da sala',
  link: 'Link do convite',
  qr: 'QR code do convite',
  share: 'Enviar link',
  copy: 'Copiar link',
  copied: 'Link copiado!',
  selected: 'O link está selecionado. É só copiar.',
  reach: {
    computer: 'Só funciona neste computador.',
    network: 'Só funciona neste Wi-Fi.',
  },
  farAway: 'A turma está longe?',
  overInternet:
    'Para jogar pela internet, abra um túnel no computador que roda o Forca e entre pelo endereço que ele mostrar. Por exemplo:',
  players: 'Jogadores',
  remove: (name) => `Remover ${name}`,
  removeWarning: (name) => `${name} perde o lugar e os pontos, mas pode entrar de novo pelo link.`,
  needsPlayer: 'Esperando mais uma pessoa',
  secondTab: 'Abrir outro jogador em uma nova aba',
  needsList: 'Adicione sua lista nos ajustes',
  waitingFor: (name) => `Esperando ${name} começar…`,
  start: 'Começar o jogo',
  settings: 'Ajustes',
  sources: {
    rotate: 'Cada um escolhe na sua vez',
    host: 'O anfitrião escolhe as palavras',
    bank: 'O jogo sorteia as palavras',
    list: 'Palavras da lista do anfitrião',
  },
  rounds: (count) => (count === 1 ? '1 rodada' : `${count} rodadas`),
  perTurn: (seconds) => `${seconds} s por jogada`,
  noHurry: 'Sem pressa',
  kept: `A sala e o seu lugar ficam guardados por ${LIMITS.idleRoomDays} dias após a última jogada.`,
} satisfies Catalogue['lobby'];
