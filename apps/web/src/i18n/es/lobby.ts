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
  invite: 'Invita a todos',
  code: 'Código de la sala',
  link: 'Enlace de invitación',
  qr: 'Código QR de la invitación',
  share: 'Enviar enlace',
  copy: 'Copiar enlace',
  copied: '¡Enlace copiado!',
  selected: 'El enlace está seleccionado. Cópialo desde ahí.',
  reach: {
    computer: 'Solo funciona en esta computadora.',
    network: 'Solo funciona en esta red wifi.',
  },
  farAway: '¿Alguien está lejos?',
  overInternet:
    'Para jugar por internet, abre un túnel en la computadora que ejecuta el juego y entra por la dirección que muestre. Por ejemplo:',
  bigScreen: 'Abrir la pantalla grande, para TV o proyector',
  players: 'Jugadores',
  needsPlayer: 'Falta una persona más',
  secondTab: 'Entrar como otra persona en otra pestaña',
  needsList: 'Añade tu lista en los ajustes',
  waitingFor: (name) => `Esperando a que ${name} empiece…`,
  start: 'Empezar la partida',
  settings: 'Ajustes',
  modes: {
    turns: {
      name: 'Por turnos',
      each: 'por turno',
      about: 'Un solo tablero. Cada uno juega en su turno.',
    },
    race: {
      name: 'Carrera',
      each: 'por carrera',
      about: 'Todos juegan a la vez, cada uno en su tablero.',
    },
    vote: {
      name: 'Votación',
      each: 'por votación',
      about: 'Un solo tablero. Todos votan y se juega la letra más votada.',
    },
  },
  strict: 'Las tildes cuentan',
  sources: {
    rotate: 'Todos se turnan para elegir la palabra',
    host: 'El anfitrión elige las palabras',
    bank: 'El juego sortea las palabras',
    list: 'Palabras de la lista del anfitrión',
  },
  rounds: (count) => (count === 1 ? '1 ronda' : `${count} rondas`),
  noHurry: 'Sin prisa',
  kept: `La sala y tu lugar se guardan ${LIMITS.idleRoomDays} días desde la última jugada.`,
  manage: (name) => `Gestionar a ${name}`,
  locked: 'La sala está bloqueada.',
  tryBot: 'Jugar contra un bot',
  botsAndLock: 'Bots y acceso',
} satisfies Catalogue['lobby'];
