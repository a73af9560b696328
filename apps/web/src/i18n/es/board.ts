import { MAX_ERRORS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  keyboard: 'Letras',
  keyHit: (key) => `${key}, está en la palabra`,
  keyAlmost: (key) => `${key}, casi: revisa la tilde`,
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
  errorsLeft: (count) => (count === 1 ? 'Queda 1 intento' : `Quedan ${count} intentos`),
  almost: 'Casi: revisa la tilde',
  drawing: 'Dibujo',
  drawingFixed: 'El anfitrión eligió este dibujo para todos.',
  drawings: {
    gallows: {
      name: 'Horca',
      about: 'Cada error dibuja una parte del muñeco.',
      playing: (errors) => `Horca: ${errors} de ${MAX_ERRORS} partes dibujadas`,
      won: 'El muñeco salta libre de la horca',
      lost: 'Horca: el muñeco está completo',
    },
    balloons: {
      name: 'Globos',
      about: 'Cada error revienta un globo.',
      playing: (errors) => `Globos reventados: ${errors} de ${MAX_ERRORS}`,
      won: 'El niño sale volando, feliz, con todos los globos',
      lost: 'Se reventaron todos los globos',
    },
    flower: {
      name: 'Flor',
      about: 'Con cada error cae un pétalo.',
      playing: (errors) => `Pétalos caídos: ${errors} de ${MAX_ERRORS}`,
      won: 'La flor se abre y la visita una mariposa',
      lost: 'La flor perdió todos sus pétalos',
    },
  },
  rules: {
    classic: { name: 'Clásico', about: 'Cada acierto suma. Los errores no restan.' },
    arcade: { name: 'Arcade', about: 'Muchos puntos, y cada error resta.' },
    'sudden-death': { name: 'Muerte súbita', about: 'Si fallas la palabra entera, quedas fuera.' },
  },
} satisfies Catalogue['board'];
