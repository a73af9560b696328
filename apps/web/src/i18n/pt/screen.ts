import type { Catalogue } from '../catalogue.ts';

export default {
  watching: 'Você está assistindo',
  takeSeat: 'Entrar no jogo',
  fullScreen: 'Tela cheia',
  scan: 'Aponte a câmera para entrar',
  orOpen: 'ou abra',
  joinAt: 'Entre em',
  hidden: 'Peça o convite ao anfitrião',
  more: (count) => `e mais ${count}`,
  wrongLetters: 'Não tem na palavra',
  almost: 'Quase',
} satisfies Catalogue['screen'];
