import type { Catalogue } from '../catalogue.ts';

export default {
  word: 'Palavra ou frase secreta',
  hide: 'Esconder o que eu digito',
  letters: (count) => (count === 1 ? '1 letra' : `${count} letras`),
  category: 'Categoria (opcional)',
  hint: 'Dica (opcional)',
  setWord: 'Escolher palavra',
  prepareWord: 'Guardar para a minha vez',
  suggest: 'Sugerir palavra',
  unknown: 'O corretor não conhece esta palavra.',
  unknownCost: 'Ela será marcada como incomum e só rende pontos a você se alguém acertar.',
  didYouMean: (word) => `Você quis dizer ${word}?`,
  showSuggestions: 'Mostrar a palavra e as sugestões',
  anyway: 'Usar assim mesmo',
  useSuggestion: 'Usar a correção mais provável',
} satisfies Catalogue['secret'];
