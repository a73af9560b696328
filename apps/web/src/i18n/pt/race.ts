import type { Catalogue } from '../catalogue.ts';

export default {
  go: 'Valendo! Acerte primeiro',
  goOn: 'Ainda dá para acertar!',
  points: (points) => `${points} ${Math.abs(points) === 1 ? 'ponto' : 'pontos'} até agora`,
  solved: (place) => (place === 1 ? 'Você acertou primeiro!' : `Você acertou em ${place}º lugar!`),
  out: 'Suas chances acabaram',
  late: 'A corrida já começou',
  nextRound: 'Você entra na próxima rodada',
  done: (done, racers) => `Já terminaram: ${done} de ${racers}`,
  first: (name) => `${name} acertou primeiro!`,
  solvers: (solvers, racers) => `Acertaram: ${solvers} de ${racers}`,
  end: 'Encerrar a corrida',
  racers: 'A corrida',
  rivals: 'Letras que os outros já acharam',
  found: (found, cells) => `${found} de ${cells} letras`,
  finished: (place) => `acertou em ${place}º lugar`,
  more: (count) => `e mais ${count}`,
  hit: (guess) => `${guess}: acertou`,
  miss: (guess) => `${guess}: errou`,
} satisfies Catalogue['race'];
