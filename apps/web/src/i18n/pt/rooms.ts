import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Minhas salas',
  hostedBy: (name) => `Sala de ${name}`,
  unnamed: 'Uma sala',
  as: (name) => `Você é ${name}`,
  players: (count) => (count === 1 ? '1 pessoa' : `${count} pessoas`),
  states: { lobby: 'esperando começar', playing: 'jogo em andamento', finished: 'jogo encerrado' },
  history: 'Histórico',
  more: 'Mostrar mais',
  kept: `Uma sala dura até ficar ${LIMITS.idleRoomDays} dias sem ninguém jogar.`,
} satisfies Catalogue['rooms'];
