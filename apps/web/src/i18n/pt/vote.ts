import type { Catalogue } from '../catalogue.ts';

export default {
  open: 'Vote em uma letra!',
  yours: (letter) => `Seu voto: ${letter}`,
  voting: 'Votação aberta',
  lastCall: 'Últimos segundos!',
  mayChange: 'Ainda dá para trocar',
  turnout: (voted, voters) => `Votos: ${voted} de ${voters}`,
  close: 'Fechar a votação',
  oneTry: 'Um só chute, em segredo',
  tried: (word) => `Não é ${word}`,
  wrongWord: (word) => `Não é ${word}. Você continua votando.`,
  keepSecret: 'Guarde segredo!',
  together: 'Acertamos!',
  escaped: 'A palavra escapou!',
  alone: (count) =>
    count === 1
      ? '1 pessoa acertou por conta própria'
      : `${count} pessoas acertaram por conta própria`,
  lastBallot: 'Última votação',
  played: {
    hit: (letter) => `Tem ${letter} na palavra!`,
    miss: (letter) => `Não tem ${letter}`,
    almost: (letter) => `${letter}: quase, confira o acento`,
  },
  empty: 'Ninguém votou',
  votes: (count) => (count === 1 ? 'voto' : 'votos'),
  others: 'Outras',
} satisfies Catalogue['vote'];
