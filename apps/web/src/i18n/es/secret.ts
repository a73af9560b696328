import type { Catalogue } from '../catalogue.ts';

export default {
  word: 'Palabra o frase secreta',
  hide: 'Ocultar lo que escribo',
  letters: (count) => (count === 1 ? '1 letra' : `${count} letras`),
  category: 'Categoría (opcional)',
  hint: 'Pista (opcional)',
  setWord: 'Elegir palabra',
  prepareWord: 'Guardar para mi turno',
  suggest: 'Sugerir palabra',
  unknown: 'El corrector no conoce esta palabra.',
  unknownCost: 'Se marcará como poco común y solo te da puntos si alguien la adivina.',
  didYouMean: (word) => `¿Quisiste decir ${word}?`,
  showSuggestions: 'Mostrar la palabra y las sugerencias',
  anyway: 'Usarla de todos modos',
  useSuggestion: 'Usar la corrección más probable',
} satisfies Catalogue['secret'];
