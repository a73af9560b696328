import { MAX_ERRORS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  keyboard: 'Letras',
  keyHit: (key) => `${key}, está na palavra`,
  keyAlmost: (key) => `${key}, quase: confira o acento`,
  keyMiss: (key) => `${key}, não está na palavra`,
  spelled: (letters, cells) => `${letters} letras: ${cells}`,
  blank: 'vazio',
  space: 'espaço',
  wordWas: (word) => `A palavra era ${word}`,
  missedLetters: (letters) => `Letras que faltaram: ${letters}`,
  wholeWord: 'Palavra inteira',
  wholeWordPrompt: 'Já sabe a palavra?',
  guess: 'Chutar',
  category: 'Categoria',
  hint: 'Dica',
  errorsLeft: (count) => (count === 1 ? 'Resta 1 chance' : `Restam ${count} chances`),
  almost: 'Quase: confira o acento',
  drawing: 'Desenho',
  drawingFixed: 'O anfitrião escolheu este desenho para todos.',
  drawings: {
    gallows: {
      name: 'Forca',
      about: 'Cada erro desenha uma parte do boneco.',
      playing: (errors) => `Forca: ${errors} de ${MAX_ERRORS} partes desenhadas`,
      won: 'O boneco pula livre da forca',
      lost: 'Forca: o boneco está completo',
    },
    balloons: {
      name: 'Balões',
      about: 'Cada erro estoura um balão.',
      playing: (errors) => `Balões estourados: ${errors} de ${MAX_ERRORS}`,
      won: 'A criança sai voando, feliz, com todos os balões',
      lost: 'Todos os balões estouraram',
    },
    flower: {
      name: 'Flor',
      about: 'A cada erro, cai uma pétala.',
      playing: (errors) => `Pétalas caídas: ${errors} de ${MAX_ERRORS}`,
      won: 'A flor desabrocha e ganha a visita de uma borboleta',
      lost: 'A flor perdeu todas as pétalas',
    },
  },
  rules: {
    classic: { name: 'Clássico', about: 'Letra certa dá pontos. Errar não tira pontos.' },
    arcade: { name: 'Arcade', about: 'Pontuação alta, e cada erro custa pontos.' },
    'sudden-death': { name: 'Morte súbita', about: 'Quem chuta a palavra e erra está fora.' },
  },
} satisfies Catalogue['board'];
