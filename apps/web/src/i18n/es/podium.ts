import type { Parts } from '../catalogue.ts';

export default {
  bigScreen: {
    fullScreen: 'Pantalla completa',
    scan: 'Escanea para entrar',
    orOpen: 'o abre',
    joinAt: 'Entra en',
    hidden: 'Pide la invitación al anfitrión',
    more: (count) => `y ${count} más`,
  },

  results: {
    podium: 'Podio',
    youWin: '¡Ganaste!',
    wins: (name) => `¡Ganó ${name}!`,
    tie: (names) => `¡Empataron ${names}!`,
    manyTie: (count) => `¡Empataron ${count} personas!`,
    place: (place) => `${place}.º`,
    points: (count) => (Math.abs(count) === 1 ? `${count} punto` : `${count} puntos`),
    rematch: 'Jugar otra vez',
    askRematch: 'Pedir la revancha',
    wantRematch: (names, count) =>
      count === 1 ? `¡${names} quiere la revancha!` : `¡${names} quieren la revancha!`,
    askedRematch: 'Pediste la revancha.',
    share: 'Compartir el resultado',
    toLobby: 'Cambiar los ajustes',
    waitingFor: (name) => `Quédate para la revancha: ${name} puede empezarla.`,
    words: 'Las palabras',
    setBy: (name) => `Elegida por ${name}`,
    solved: (name, errors) => `${name} acertó, ${errors === 1 ? '1 error' : `${errors} errores`}`,
    solvedUnnamed: (errors) =>
      `Palabra descubierta, ${errors === 1 ? '1 error' : `${errors} errores`}`,
    wellPlayed: '¡Bien jugado, equipo!',
    tally: (solved, played) => `Palabras resueltas: ${solved} de ${played}`,
    lost: 'La palabra se escapó',
    cutOff: 'La partida terminó antes, así que no cuenta',
    void: 'Anulada',
    missed: 'Mientras no estabas',
    backToGame: 'Volver a la partida',
    noRounds: 'Aún no se ha jugado ninguna ronda en esta sala.',
  },

  podium: {
    gamesWon: 'Partidas ganadas',
    awards: 'Premios',
    kinds: {
      toughest: {
        name: 'Palabra más difícil',
        about: (word, errors) => `${word}, ${errors} errores`,
      },
      'last-life': { name: 'Acierto con la última vida', about: (word) => word },
      quickest: {
        name: 'Acierto más rápido',
        about: (word, letters) =>
          letters === 0
            ? `${word}, sin probar letras`
            : `${word}, con ${letters === 1 ? '1 letra' : `${letters} letras`}`,
      },
    },
    sharePicture: 'Compartir la imagen',
    savePicture: 'Guardar la imagen',
    copyText: 'Copiar como texto',
    copied: '¡Copiado!',
    notCopied: 'Este navegador no quiso copiar. Toma el texto de aquí:',
    notDrawn: 'No se pudo dibujar la imagen. Aún puedes copiar el texto.',
    notShared: 'No se pudo compartir la imagen. Prueba a guardarla.',
  },
} satisfies Parts['podium'];
