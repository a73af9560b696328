import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  'bad-character': (character = '?') => `«${character}» no está en el teclado del juego.`,
  'secret-too-short': `La palabra necesita al menos ${LIMITS.secretLetters} letras.`,
  'secret-too-long': `La palabra puede tener hasta ${LIMITS.secretLength} caracteres.`,
  'hint-too-long': `La pista puede tener hasta ${LIMITS.hintLength} caracteres.`,
  'category-too-long': `La categoría puede tener hasta ${LIMITS.categoryLength} caracteres.`,
  'invalid-guess': (character) =>
    character ? `«${character}» no es una letra de este juego.` : 'Prueba una letra o una palabra.',
  repeat: 'Eso ya se probó. No perdiste nada.',
  'no-hint': 'Esta palabra no tiene pista.',
  'hint-shown': 'La pista ya está a la vista.',
  'wrong-phase': 'Eso no se puede hacer ahora.',
  'bad-name': `Escribe un nombre de 1 a ${LIMITS.nameLength} caracteres.`,
  'room-full': `La sala está llena: caben ${LIMITS.players} jugadores.`,
  'no-seat': 'No tienes lugar en esta sala.',
  'unknown-seat': 'Esa persona ya no está aquí.',
  'not-host': 'Solo el anfitrión puede hacer eso.',
  'not-setter': 'Otra persona está eligiendo la palabra.',
  'not-your-turn': 'Todavía no es tu turno.',
  'setter-cannot-guess': 'Tú elegiste la palabra, así que no puedes adivinar.',
  'out-of-round': 'Quedas fuera hasta la próxima ronda.',
  stale: 'El juego ya había avanzado, así que esa jugada no contó.',
  'needs-guesser': 'Falta una persona más para jugar.',
  'too-late': 'Ya es tarde para eso.',
  'not-allowed': 'No puedes hacer eso en esta sala.',
} satisfies Catalogue['refusals'];
