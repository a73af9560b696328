import type { Parts } from '../catalogue.ts';

export default {
  vote: {
    open: 'Vote em uma letra!',
    yours: (letter) => `Seu voto: ${letter}`,
    voting: 'Votação aberta',
    lastCall: 'Últimos segundos!',
    mayChange: 'Ainda dá para trocar',
    turnout: (voted, voters) => `Votos: ${voted} de ${voters}`,
    oneTry: 'Um só chute, em segredo',
    tried: (word) => `Não é ${word}`,
    wrongWord: (word) => `Não é ${word}. Você continua votando.`,
    together: 'Acertamos!',
    escaped: 'A palavra escapou!',
    alone: (count) =>
      count === 1
        ? '1 pessoa acertou por conta própria'
        : `${count} pessoas acertaram por conta própria`,
    lastBallot: 'Última votação',
    played: {
      hit: (letter) => `Tem a letra\u00a0${letter}!`,
      miss: (letter) => `Não tem a letra\u00a0${letter}`,
      almost: (letter) => `${letter}: quase, confira o acento`,
    },
    empty: 'Ninguém votou',
    votes: (count) => (count === 1 ? 'voto' : 'votos'),
    others: 'Outras',
  },
} satisfies Parts['vote'];
