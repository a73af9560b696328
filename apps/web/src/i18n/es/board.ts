import { MAX_ERRORS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  keyboard: 'Letras',
  keyHit: (key) => `${key}, está en la palabra`,
  keyMiss: (key) => `${key}, no está en la palabra`,
  spelled: (letters, cells) => `${letters} letras: ${cells}`,
  blank: 'vacío',
  space: 'espacio',
  wordWas: (word) => `La palabra era ${word}`,
  missedLetters: (letters) => `Letras que faltaron: ${letters}`,
  wholeWord: 'Palabra entera',
  wholeWordPrompt: '¿Ya sabes la palabra?',
  guess: 'Adivinar',
  category: 'Categoría',
  hint: 'Pista',
  errorsLeft: (count) => (count === 1 ? 'Queda 1 error' : `Quedan ${count} errores`),
  almost: 'Casi: revisa la tilde',
  drawings: {
    gallows: {
      playing: (errors) => `Horca: ${errors} de ${MAX_ERRORS} partes dibujadas`,
      won: 'El muñeco salta libre de la horca',
      lost: 'Horca: el muñeco está completo',
    },
  },
  rules: {
    classic: { name: 'Clásico', about: 'Cada acierto suma. Los errores solo dibujan el muñeco.' },
    arcade: { name: 'Arcade', about: 'Muchos puntos, y cada error resta.' },
    'sudden-death': { name: 'Muerte súbita', about: 'Si fallas la palabra entera, quedas fuera.' },
  },
} satisfies Catalogue['board'];
