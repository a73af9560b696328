import type { Catalogue } from '../catalogue.ts';

export default {
  podium: 'Podio',
  youWin: '¡Ganaste!',
  wins: (name) => `¡Ganó ${name}!`,
  tie: (names) => `¡Empatan ${names}!`,
  manyTie: (count) => `¡Empatan ${count} personas!`,
  place: (place) => `${place}.º`,
  points: (count) => `${count} puntos`,
  rematch: 'Jugar otra vez',
  toLobby: 'Volver a la sala de espera',
  waitingFor: (name) => `Quédate a la revancha: ${name} puede empezarla.`,
  words: 'Las palabras',
  setBy: (name) => `Elegida por ${name}`,
  solved: (name, errors) => `${name} acertó, ${errors === 1 ? '1 error' : `${errors} errores`}`,
  solvedTogether: (errors) => `Acertó el grupo, ${errors === 1 ? '1 error' : `${errors} errores`}`,
  wellPlayed: '¡Bien jugado, equipo!',
  tally: (solved, played) => `Palabras resueltas: ${solved} de ${played}`,
  lost: 'Nadie acertó',
  void: 'Anulada',
  missed: 'Mientras no estabas',
  backToGame: 'Volver al juego',
} satisfies Catalogue['results'];
