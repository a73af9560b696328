import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  codeHidden: 'El código está oculto',
  notCopied: 'Este navegador no dejó copiar el enlace.',
  title: 'Sala de espera',
  welcome: (name) => `¡Ya estás dentro, ${name}!`,
  howTitle: 'Cómo se juega',
  how: [
    'Prueba una letra o arriesga la palabra entera.',
    'Los aciertos suman. Con seis errores se pierde la ronda.',
  ],
  mostPoints: 'Gana quien tenga más puntos.',
  invite: 'Invita a tus amigos',
  code: 'Código de la sala',
  link: 'Enlace de invitación',
  qr: 'Código QR de la invitación',
  share: 'Enviar enlace',
  copy: 'Copiar enlace',
  copied: '¡Enlace copiado!',
  selected: 'El enlace está seleccionado. Cópialo desde ahí.',
  reach: {
    computer: 'Solo funciona en este equipo.',
    network: 'Solo funciona en este wifi.',
  },
  farAway: '¿Tus amigos están lejos?',
  overInternet:
    'Para jugar por internet, abre un túnel en el equipo que ejecuta el juego y entra por la dirección que muestre. Por ejemplo:',
  bigScreen: 'Abrir la pantalla grande, para TV o proyector',
  players: 'Jugadores',
  remove: (name) => `Sacar a ${name}`,
  removeWarning: (name) =>
    `${name} pierde su lugar y sus puntos, pero puede volver a entrar con el enlace.`,
  needsPlayer: 'Esperando a una persona más',
  secondTab: 'Abrir otro jugador en una pestaña nueva',
  needsList: 'Añade tu lista en los ajustes',
  waitingFor: (name) => `Esperando a que ${name} empiece…`,
  start: 'Empezar la partida',
  settings: 'Ajustes',
  modes: {
    turns: { name: 'Por turnos', about: 'Un solo tablero. Cada uno juega en su turno.' },
    race: { name: 'Carrera', about: 'Todos juegan a la vez, cada uno en su tablero.' },
    vote: {
      name: 'Votación',
      about: 'Un solo tablero. Todos votan y se juega la letra más votada.',
    },
  },
  strict: 'Las tildes cuentan',
  sources: {
    rotate: 'Se elige por turnos',
    host: 'El anfitrión elige las palabras',
    bank: 'El juego sortea las palabras',
    list: 'Palabras de la lista del anfitrión',
  },
  rounds: (count) => (count === 1 ? '1 ronda' : `${count} rondas`),
  perTurn: (seconds) => `${seconds} s por turno`,
  noHurry: 'Sin prisa',
  kept: `La sala y tu lugar se guardan ${LIMITS.idleRoomDays} días desde la última jugada.`,
} satisfies Catalogue['lobby'];
