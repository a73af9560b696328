import type { Catalogue } from '../catalogue.ts';

export default {
  go: '¡Ya! Adivínala primero',
  goOn: '¡Aún puedes adivinarla!',
  points: (points) => `${points} ${Math.abs(points) === 1 ? 'punto' : 'puntos'} por ahora`,
  solved: (place) => (place === 1 ? '¡Acertaste antes que nadie!' : `¡Acertaste! Puesto ${place}`),
  out: 'Te quedaste sin intentos',
  late: 'La carrera ya empezó',
  nextRound: 'Entras en la próxima ronda',
  done: (done, racers) => `Ya terminaron: ${done} de ${racers}`,
  first: (name) => `¡${name} acertó primero!`,
  solvers: (solvers, racers) => `Acertaron: ${solvers} de ${racers}`,
  end: 'Terminar la carrera',
  racers: 'La carrera',
  rivals: 'Letras que llevan los demás',
  found: (found, cells) => `${found} de ${cells} letras`,
  finished: (place) => `acertó, puesto ${place}`,
  more: (count) => `y ${count} más`,
  hit: (guess) => `${guess}: acierto`,
  miss: (guess) => `${guess}: error`,
} satisfies Catalogue['race'];
