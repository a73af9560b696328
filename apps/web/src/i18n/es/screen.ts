import type { Catalogue } from '../catalogue.ts';

export default {
  watching: 'Estás mirando',
  takeSeat: 'Entrar a jugar',
  fullScreen: 'Pantalla completa',
  scan: 'Escanea para entrar',
  orOpen: 'o abre',
  joinAt: 'Entra en',
  hidden: 'Pide la invitación al anfitrión',
  more: (count) => `y ${count} más`,
  wrongLetters: 'No están en la palabra',
  almost: 'Casi',
} satisfies Catalogue['screen'];
