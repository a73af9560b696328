import type { Catalogue } from '../catalogue.ts';

export default {
  language: 'Idioma de las palabras',
  setter: 'Quién elige las palabras',
  setters: {
    rotate: { name: 'Todos', about: 'Cada uno, por turnos, elige una palabra para los demás.' },
    host: { name: 'El anfitrión', about: 'El anfitrión elige todas las palabras y no compite.' },
    bank: { name: 'El juego', about: 'El juego sortea de su banco de palabras y todos adivinan.' },
    list: { name: 'Mi lista', about: 'Las palabras salen de tu lista, que nadie más ve.' },
  },
  categories: 'Categorías',
  chosen: (count) => (count === 0 ? 'Si no marcas ninguna, entran todas.' : `Marcadas: ${count}.`),
  difficulty: 'Dificultad',
  levels: { any: 'Variada', easy: 'Fácil', medium: 'Media', hard: 'Difícil' },
  source: 'Origen de las palabras',
  ownBank: 'Banco del juego',
  wiktionary: 'Wikcionario',
  wiktionaryAbout:
    'Palabras más raras, sin pista ni nivel. Si Wikcionario falla, se usa el banco del juego.',
  listReady: (count) =>
    count === 1 ? 'Tu lista tiene 1 palabra.' : `Tu lista tiene ${count} palabras.`,
  otherList: 'Usar otra lista',
  rules: 'Reglas',
  rounds: 'Rondas',
  automatic: 'Auto',
  turnSeconds: 'Tiempo por turno',
  noHurryAbout: 'Sin reloj: la partida puede durar días.',
} satisfies Catalogue['settings'];
