import type { Catalogue } from '../catalogue.ts';

export default {
  podium: 'Pódio',
  youWin: 'Você venceu!',
  wins: (name) => `${name} venceu!`,
  tie: (names) => `${names} empataram!`,
  manyTie: (count) => `${count} pessoas empataram!`,
  place: (place) => `${place}º`,
  points: (count) => `${count} pontos`,
  rematch: 'Jogar de novo',
  toLobby: 'Voltar à sala de espera',
  waitingFor: (name) => `Fique para a revanche: ${name} pode começar.`,
  words: 'As palavras',
  setBy: (name) => `Escolha de ${name}`,
  solved: (name, errors) => `${name} acertou, ${errors === 1 ? '1 erro' : `${errors} erros`}`,
  solvedTogether: (errors) => `A turma acertou, ${errors === 1 ? '1 erro' : `${errors} erros`}`,
  wellPlayed: 'Mandaram bem, pessoal!',
  tally: (solved, played) => `Palavras descobertas: ${solved} de ${played}`,
  lost: 'Ninguém acertou',
  void: 'Anulada',
  missed: 'Enquanto você estava fora',
  backToGame: 'Voltar ao jogo',
} satisfies Catalogue['results'];
