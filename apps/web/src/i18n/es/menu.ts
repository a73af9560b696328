import type { Catalogue } from '../catalogue.ts';

export default {
  pause: 'Pausar la partida',
  teams: 'Equipos',
  history: 'Historial',
  move: 'Seguir en otro dispositivo',
  skipTurn: 'Saltar este turno',
  skipSetter: 'Saltar a quien elige',
  void: {
    label: 'Anular la ronda',
    warning:
      'Para una palabra mal escrita. Se anulan los puntos y la ronda se repite una sola vez.',
  },
  endRound: {
    label: 'Terminar la ronda',
    warning: 'La palabra se revela ahora. Los puntos ya ganados se conservan.',
  },
  endGame: {
    label: 'Terminar la partida',
    warning: 'Todos van al podio con los puntos que tienen ahora.',
  },
  leave: {
    label: 'Salir de la sala',
    warning: 'Pierdes tu lugar y tus puntos. Para conservarlos, basta con cerrar la página.',
  },
} satisfies Catalogue['menu'];
