import type { Catalogue } from '../catalogue.ts';

export default {
  open: '¡Vota por una letra!',
  yours: (letter) => `Tu voto: ${letter}`,
  voting: 'Votación abierta',
  lastCall: '¡Últimos segundos!',
  mayChange: 'Aún puedes cambiarlo',
  turnout: (voted, voters) => `Votos: ${voted} de ${voters}`,
  close: 'Cerrar la votación',
  oneTry: 'Un solo intento secreto',
  tried: (word) => `No es ${word}`,
  wrongWord: (word) => `No es ${word}. Puedes seguir votando.`,
  keepSecret: '¡Guarda el secreto!',
  together: '¡La adivinamos!',
  escaped: '¡Se escapó la palabra!',
  alone: (count) =>
    count === 1 ? '1 persona acertó por su cuenta' : `${count} personas acertaron por su cuenta`,
  lastBallot: 'Última votación',
  played: {
    hit: (letter) => `¡La ${letter} está en la palabra!`,
    miss: (letter) => `No hay ninguna ${letter}`,
    almost: (letter) => `${letter}: casi, revisa la tilde`,
  },
  empty: 'Nadie votó',
  votes: (count) => (count === 1 ? 'voto' : 'votos'),
  others: 'Otras',
} satisfies Catalogue['vote'];
