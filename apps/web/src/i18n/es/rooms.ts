import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Mis salas',
  hostedBy: (name) => `Sala de ${name}`,
  unnamed: 'Una sala',
  as: (name) => `Eres ${name}`,
  players: (count) => (count === 1 ? '1 persona' : `${count} personas`),
  states: { lobby: 'por empezar', playing: 'partida en curso', finished: 'partida terminada' },
  history: 'Historial',
  more: 'Mostrar más',
  kept: `Una sala dura hasta que pasan ${LIMITS.idleRoomDays} días sin que nadie juegue.`,
} satisfies Catalogue['rooms'];
