// What solo play and rooms both say.
import { LIMITS, type Language, type Refusal } from '@forca/engine';
import type { FileTrouble } from './shared-file.ts';

const { secretLength, secretLetters, hintLength, categoryLength } = LIMITS;

const en = {
  category: 'Category',
  errorsLeft: 'Errors left',
  score: 'Score',
  tried: 'Tried',
  wrongWords: 'Wrong words',
  hint: 'Hint',
  guessPrompt: 'Letter or word',
  hintOffer: (price: number) => `? hint (${price} points)`,
  unknownCommand: 'There is no such command. Type /help for the list.',
  almost: 'Almost: check the accent.',
  refusals: {
    repeat: () => 'That was already tried. It costs nothing.',
    'invalid-guess': (character?: string) =>
      `${character ? `"${character}" is not a letter of this game. ` : ''}Type a letter, or a word of up to ${secretLength} characters.`,
    'no-hint': () => 'This word has no hint.',
    'hint-shown': () => 'The hint is already on the board.',
    'bad-character': (character?: string) => `The word cannot have "${character}" in it.`,
    'secret-too-short': () => `The word needs at least ${secretLetters} letters.`,
    'secret-too-long': () => `The word can have at most ${secretLength} characters.`,
    'hint-too-long': () => `The hint can have at most ${hintLength} characters.`,
    'category-too-long': () => `The category can have at most ${categoryLength} characters.`,
  },
  refused: (code: string) => `That cannot be done now (${code}).`,
  'set-aside': (path: string) =>
    `The save was damaged, so a new one was begun. It is kept as ${path}`,
  newer: (path: string) =>
    `Nothing is being saved: a newer Forca wrote this file, so it is left as it is: ${path}`,
  failed: (path: string, cause: string) =>
    `Nothing is being saved (${cause}). Choose another folder with --data, or check ${path}`,
};

export type BoardMessages = typeof en;

const pt: BoardMessages = {
  category: 'Categoria',
  errorsLeft: 'Erros restantes',
  score: 'Pontos',
  tried: 'Letras',
  wrongWords: 'Chutes errados',
  hint: 'Dica',
  guessPrompt: 'Letra ou palavra',
  hintOffer: (price) => `? dica (${price} pontos)`,
  unknownCommand: 'Esse comando não existe. Digite /ajuda para ver a lista.',
  almost: 'Quase: confira o acento.',
  refusals: {
    repeat: () => 'Esse chute já foi. Você não perdeu nada.',
    'invalid-guess': (character) =>
      `${character ? `"${character}" não é uma letra do jogo. ` : ''}Digite uma letra ou uma palavra de até ${secretLength} caracteres.`,
    'no-hint': () => 'Esta palavra não tem dica.',
    'hint-shown': () => 'A dica já está na tela.',
    'bad-character': (character) => `A palavra não pode ter "${character}".`,
    'secret-too-short': () => `A palavra precisa de pelo menos ${secretLetters} letras.`,
    'secret-too-long': () => `A palavra pode ter no máximo ${secretLength} caracteres.`,
    'hint-too-long': () => `A dica pode ter no máximo ${hintLength} caracteres.`,
    'category-too-long': () => `A categoria pode ter no máximo ${categoryLength} caracteres.`,
  },
  refused: (code) => `Não dá para fazer isso agora (${code}).`,
  'set-aside': (path) =>
    `O arquivo salvo estava danificado, então criamos outro. O antigo ficou em ${path}`,
  newer: (path) =>
    `Nada está sendo salvo: este arquivo é de uma versão mais nova e não será alterado: ${path}`,
  failed: (path, cause) =>
    `Nada está sendo salvo (${cause}). Escolha outra pasta com --data ou confira ${path}`,
};

const es: BoardMessages = {
  category: 'Categoría',
  errorsLeft: 'Errores restantes',
  score: 'Puntos',
  tried: 'Letras',
  wrongWords: 'Palabras falladas',
  hint: 'Pista',
  guessPrompt: 'Letra o palabra',
  hintOffer: (price) => `? pista (${price} puntos)`,
  unknownCommand: 'Ese comando no existe. Escribe /ayuda para ver la lista.',
  almost: 'Casi: revisa la tilde.',
  refusals: {
    repeat: () => 'Eso ya se probó. No perdiste nada.',
    'invalid-guess': (character) =>
      `${character ? `"${character}" no es una letra del juego. ` : ''}Escribe una letra o una palabra de hasta ${secretLength} caracteres.`,
    'no-hint': () => 'Esta palabra no tiene pista.',
    'hint-shown': () => 'La pista ya está en pantalla.',
    'bad-character': (character) => `La palabra no puede llevar "${character}".`,
    'secret-too-short': () => `La palabra necesita al menos ${secretLetters} letras.`,
    'secret-too-long': () => `La palabra puede tener como máximo ${secretLength} caracteres.`,
    'hint-too-long': () => `La pista puede tener como máximo ${hintLength} caracteres.`,
    'category-too-long': () => `La categoría puede tener como máximo ${categoryLength} caracteres.`,
  },
  refused: (code) => `Ahora no se puede hacer eso (${code}).`,
  'set-aside': (path) =>
    `El archivo guardado estaba dañado, así que se creó otro. El anterior quedó en ${path}`,
  newer: (path) =>
    `No se está guardando nada: este archivo es de una versión más nueva y no se tocará: ${path}`,
  failed: (path, cause) =>
    `No se está guardando nada (${cause}). Elige otra carpeta con --data o revisa ${path}`,
};

export const BOARD_MESSAGES: Record<Language, BoardMessages> = { pt, en, es };

/** A code with no sentence of its own, such as a newer server's, is named as it is. */
export function explainRefusal({ code, detail }: Refusal<string>, text: BoardMessages): string {
  const sentences = new Map<string, (detail?: string) => string>(Object.entries(text.refusals));
  return sentences.get(code)?.(detail) ?? text.refused(code);
}

export function explainTrouble(trouble: FileTrouble, text: BoardMessages): string {
  const { path } = trouble;
  return trouble.kind === 'failed' ? text.failed(path, trouble.cause) : text[trouble.kind](path);
}

/** The end of a sentence: ` (+5)`, ` (-5)`, or nothing for no points. */
export function signed(points: number): string {
  return points === 0 ? '' : ` (${points > 0 ? '+' : ''}${points})`;
}
