import type { Parts } from '../catalogue.ts';

export default {
  vote: {
    open: '¡Vota por una letra!',
    yours: (letter) => `Tu voto: ${letter}`,
    voting: 'Votación abierta',
    lastCall: '¡Últimos segundos!',
    mayChange: 'Aún puedes cambiarlo',
    turnout: (voted, voters) => `Votos: ${voted} de ${voters}`,
    oneTry: 'Un solo intento secreto',
    tried: (word) => `No es ${word}`,
    wrongWord: (word) => `No es ${word}. Puedes seguir votando.`,
    together: '¡La adivinamos!',
    escaped: '¡Se escapó la palabra!',
    alone: (count) =>
      count === 1 ? '1 persona acertó por su cuenta' : `${count} personas acertaron por su cuenta`,
    lastBallot: 'Última votación',
    played: {
      hit: (letter) => `¡Tiene la letra\u00a0${letter}!`,
      miss: (letter) => `No tiene la letra\u00a0${letter}`,
      almost: (letter) => `${letter}: casi, revisa la tilde`,
    },
    empty: 'Nadie votó',
    votes: (count) => (count === 1 ? 'voto' : 'votos'),
    others: 'Otras',
  },
} satisfies Parts['vote'];
