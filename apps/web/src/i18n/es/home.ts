import { roomLifetime } from '../../app/lifetimes.ts';
import type { Parts } from '../catalogue.ts';

export default {
  home: {
    tagline: 'El ahorcado con tus amigos, estén donde estén.',
    promise: 'Sin registro. Solo un nombre y un enlace.',
    create: 'Crear sala',
    joinTitle: '¿Tienes un código?',
    code: 'Código o enlace',
    join: 'Entrar',
    alone: 'Jugar por tu cuenta',
    solo: 'En solitario',
    daily: 'Palabra del día',
    bot: 'Contra un bot',
    defaultName: 'Visitante',
    teachers: '¿Das clases? Crea una lección con tus palabras',
    lessons: 'Tus lecciones',
    strayInCode: (characters) =>
      `Ningún código lleva ${characters}. Revísalo o pega el enlace entero.`,
    badLink: 'Este enlace no es de una sala ni de una lección. Revisa que esté entero.',
    badCode: 'El código tiene 6 caracteres. Revísalo o pega el enlace entero.',
  },

  rooms: {
    title: 'Mis salas',
    waiting: 'Te esperan',
    yourTurn: 'Tu turno',
    with: (names) => `Con ${names}`,
    withMore: (name, others) => `Con ${name} y ${others} más`,
    againstBot: 'Contra un bot',
    waitingFor: (name) => `esperando a ${name}`,
    sent: (letters) => `Tu palabra de ${letters} letras`,
    sentBy: (name) => `Palabra de ${name}`,
    newResults: (count) => (count === 1 ? '1 resultado nuevo' : `${count} resultados nuevos`),
    finished: (count) =>
      count === 0 ? 'aún sin resultados' : count === 1 ? '1 resultado' : `${count} resultados`,
    hostedBy: (name) => `Sala de ${name}`,
    unnamed: 'Una sala',
    as: (name) => `Eres ${name}`,
    players: (count) => (count === 1 ? '1 persona' : `${count} personas`),
    states: { lobby: 'por empezar', playing: 'partida en curso', finished: 'partida terminada' },
    history: 'Historial',
    more: 'Mostrar más',
    kept: `Una sala dura hasta que lleva ${roomLifetime('es')} sin que nadie juegue.`,
  },
} satisfies Parts['home'];
