import { LIMITS } from '@forca/engine';
import type { Parts } from '../catalogue.ts';

const count = (n: number, one: string, many = `${one}s`): string =>
  `${n} ${Math.abs(n) === 1 ? one : many}`;

export default {
  solo: {
    title: 'En solitario',
    chooseWord: 'Elegir palabra',
    options: 'Opciones',
    invitation: '¿Empezamos? Elige una palabra y empieza a adivinar.',
    started: (letters) => `Nueva palabra, de ${letters} letras.`,
    tried: 'Ya probaste',
    points: (points) => count(points, 'punto'),
    buyHint: (price) => `Pista −${price} puntos`,
    won: '¡Acertaste!',
    lost: 'Esta vez no.',
    total: (points) => `Total: ${count(points, 'punto')}`,
    overall: (points) => `${count(points, 'punto')} en todas las partidas`,
    winsInARow: (wins) => `¡${wins} victorias seguidas!`,
    streakEnded: 'Abandonar la palabra después de un error termina la racha.',
    endedElsewhere: 'Esa partida terminó en otra pestaña.',
    noWords: 'Las palabras no se cargaron. Revisa tu conexión.',
    offlineReady: 'Ya puedes jugar sin conexión en este dispositivo.',
    kinds: { daily: 'Palabra del día', given: 'Dos en un dispositivo' },
    choices: {
      languageAbout: 'Para las palabras y las pistas. Los menús no cambian.',
      everyCategory: 'De todo un poco',
      wordCount: (words) => `${count(words, 'palabra')} en el sorteo, sin repetir hasta el final.`,
      noneAtLevel:
        'La categoría no tiene palabras de esa dificultad, así que puede salir cualquiera.',
      levels: {
        any: 'Fáciles y difíciles, según salgan.',
        easy: 'Palabras de todos los días.',
        medium: 'Cuenta con algunos errores por el camino.',
        hard: 'Palabras menos conocidas, o que cuestan muchos errores.',
      },
      play: 'Jugar así',
    },
    daily: {
      about: 'La misma para todos, una vez al día.',
      done: 'Ya jugaste la de hoy. Mira tu resultado.',
      another: 'Esa no era la palabra de hoy.',
      ofDay: (date) => `Palabra del ${date}`,
      tomorrow: 'Mañana habrá otra.',
      won: (errors, most) => `Acerté, ${errors}/${most} errores`,
      lost: (errors, most) => `No acerté, ${errors}/${most} errores`,
      share: 'Compartir',
      noSpoilers: 'Solo se comparte este resumen, que no revela ninguna letra.',
      copied: 'Copiado. Pégalo donde quieras.',
      copyByHand: 'Este navegador no puede copiar por ti. El texto ya está seleccionado: cópialo.',
    },
    twoPlayers: {
      about: 'Una persona escribe y la otra adivina.',
      done: 'Listo',
      handOver: 'La palabra está oculta. Pasa el dispositivo a quien va a adivinar.',
      ready: 'Me toca adivinar',
      swap: 'Cambiar de rol',
    },
    history: {
      title: 'Historial',
      about: 'Tus palabras, victorias y rachas.',
      summary: (played, streak, waiting) =>
        count(played, 'partida') +
        (streak > 1 ? ` · racha de ${streak}` : '') +
        (waiting > 0 ? ` · ${waiting} en curso` : ''),
      empty: 'Aún no hay nada. Cada palabra que termines tendrá su línea.',
      played: 'Partidas',
      winRate: 'Victorias',
      streak: 'Racha',
      bestStreak: 'Mejor racha',
      chart: 'Partidas por número de errores',
      bar: (errors, games) => `${count(errors, 'error', 'errores')}: ${count(games, 'partida')}`,
      word: 'Palabra',
      result: 'Resultado',
      score: 'Puntos',
      won: 'Victoria',
      lost: 'Derrota',
      dropped: 'Abandono',
      waiting: 'En curso',
      errors: (errors) => count(errors, 'error', 'errores'),
      resume: 'Continuar',
      more: 'Ver partidas anteriores',
    },
    transfer: {
      about: 'El historial se guarda en este navegador. Llévalo a otro en un archivo.',
      export: 'Exportar',
      import: 'Importar',
      finished: (games) => `${count(games, 'partida')} más en el historial.`,
      inProgress: (games) => `${count(games, 'partida')} en curso para continuar.`,
      differing: (games) =>
        `El archivo tiene otra versión de ${count(games, 'partida')}. Se conservó lo que jugaste aquí.`,
      nothingNew: 'Todas las partidas de ese archivo ya estaban aquí.',
      unchanged: 'No cambió nada.',
      tooLarge: `Ese archivo pasa de ${LIMITS.soloImportBytes / 2 ** 20} MB.`,
      unreadable: 'No se pudo abrir ese archivo. Vuelve a elegirlo.',
      empty: 'Ese archivo está vacío. Vuelve a exportar el historial.',
      encoding:
        'Ese archivo se guardó con una codificación que daña las tildes. Guárdalo como UTF-8 o vuelve a exportarlo.',
      syntax: 'Ese archivo está incompleto, o una edición rompió su JSON. Vuelve a exportarlo.',
      history: (number, field) =>
        `Ese archivo está dañado: revisa ${field} de la ${number}.ª partida terminada o vuelve a exportarlo.`,
      unfinished: (number, field) =>
        `Ese archivo está dañado: revisa ${field} de la ${number}.ª partida en curso o vuelve a exportarlo.`,
      fields: {
        word: 'la palabra',
        verdicts: 'los intentos',
        day: 'el día',
        date: 'la fecha',
        result: 'el resultado',
        score: 'los puntos',
        errors: 'los errores',
        language: 'el idioma',
        rules: 'las reglas',
        other: 'la palabra y los datos',
      },
      'damaged-save':
        'Ese archivo está dañado: su versión o una de sus listas falta o fue alterada. Vuelve a exportarlo.',
      'foreign-save': 'Ese archivo no es un historial de Forca.',
      'newer-save':
        'Ese archivo es de una versión más nueva. Recarga la página y vuelve a intentarlo.',
    },
    storage: {
      notSaving: 'Tus partidas no se están guardando',
      blocked:
        'El almacenamiento de este navegador está bloqueado o lleno. Aun así puedes jugar y exportar el historial antes de salir.',
      damaged:
        'Lo que este navegador tenía guardado está dañado y no se modificó. Aun así puedes jugar.',
      newer:
        'Lo que este navegador tiene guardado es de una versión más nueva y no se modificó. Recarga cuando tengas conexión.',
      download: 'Descargar los datos dañados',
      replace: 'Borrarlos y volver a guardar',
    },
  },
} satisfies Parts['solo'];
