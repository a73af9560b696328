import type { Parts } from '../catalogue.ts';

export default {
  settings: {
    game: 'Forma de jugar',
    classroom: { name: 'Una clase', about: 'Tú diriges y la clase juega, con o sin teléfonos.' },
    more: 'Más',
    sections: { game: 'Juego', words: 'Palabras', room: 'Sala' },
    mode: 'Modo de juego',
    accents: 'Tildes',
    accentModes: {
      lenient: { name: 'No cuentan', about: 'La A también revela la Á.' },
      strict: {
        name: 'Cuentan',
        about: 'Cada letra con tilde tiene su tecla. Para practicar ortografía.',
      },
    },
    roomDrawing: 'Dibujo de la sala',
    eachPicks: 'Cada uno elige',
    traditional: 'Tradicional',
    gentleAbout:
      'Todas las pantallas de la sala muestran este dibujo, con un nombre y un logo acordes.',
    ranking: 'Clasificación',
    rankingShown: 'Visible',
    rankingHidden: 'Oculta',
    rankingHiddenAbout: 'Cada uno ve solo sus puntos, y no hay podio.',
    clue: 'Pista e imagen',
    clueModes: { bought: 'Al pedirla', shown: 'Siempre visible' },
    lives: 'Vidas',
    firstLetter: 'Dar la primera letra',
    lowerCase: 'Letras minúsculas',
    setter: 'Quién elige las palabras',
    setters: {
      rotate: { name: 'Todos', about: 'Cada uno, por turnos, elige una palabra para los demás.' },
      host: { name: 'El anfitrión', about: 'El anfitrión elige todas las palabras y no compite.' },
      bank: {
        name: 'El juego',
        about: 'El juego sortea de su banco de palabras y todos adivinan.',
      },
      list: { name: 'Mi lista', about: 'Las palabras salen de tu lista, que nadie más ve.' },
    },
    categories: 'Categorías',
    chosen: (count) =>
      count === 0 ? 'Si no marcas ninguna, entran todas.' : `Marcadas: ${count}.`,
    difficulty: 'Dificultad',
    levels: { any: 'Mixta', easy: 'Fácil', medium: 'Media', hard: 'Difícil' },
    source: 'Origen de las palabras',
    ownBank: 'Banco del juego',
    wiktionary: 'Wikcionario',
    wiktionaryAbout:
      'Palabras más raras, sin pista ni nivel. Si Wikcionario falla, se usa el banco del juego.',
    listReady: (count) =>
      count === 1 ? 'Tu lista tiene 1 palabra.' : `Tu lista tiene ${count} palabras.`,
    listCovered: 'Las palabras quedan tapadas, por si la clase está mirando.',
    otherList: 'Usar otra lista',
    rules: 'Reglas',
    rounds: 'Rondas',
    automatic: 'Auto',
    roundEach: 'Una por persona, o dos si juegan tres o menos.',
    duelRounds: 'Tres rondas.',
    usualRounds: 'Seis rondas.',
    timers: {
      turns: 'Tiempo por turno',
      race: 'Tiempo por carrera',
      vote: 'Tiempo por votación',
      duel: 'Tiempo por ronda',
    },
    noHurryAbout: 'Sin reloj: la partida puede durar días.',
    chat: 'Chat y reacciones',
    familyFilter: 'Filtro de groserías',
    familyFilterAbout:
      'Desde ahora rechaza nombres, palabras y pistas ofensivos, y tapa las groserías del chat. Ningún filtro lo detecta todo.',
    filterHeldBy: {
      server: 'Este servidor lo mantiene activo en todas las salas.',
      streamer: 'Sigue activo mientras estés en modo streamer.',
    },
    maxPlayers: 'Máximo de jugadores',
    maxPlayersAbout: 'Te cuenta a ti y a los bots. Quien ya está en la sala se queda.',
    fromNextRound: 'Los cambios se aplican al terminar esta ronda.',
    listWaits: 'Tu lista se enviará al terminar esta ronda. Deja la página abierta hasta entonces.',
    listNotSent: 'Tu lista de palabras no se envió.',
  },
} satisfies Parts['settings'];
