import { roomLifetime } from '../../app/lifetimes.ts';
import type { Parts } from '../catalogue.ts';

export default {
  hosting: {
    rename: 'Renombrar',
    newName: 'Nombre nuevo',
    handOver: (name) => `Ceder el mando a ${name}`,
    handOverAbout: 'Tú sigues jugando. Solo quien recibe el mando puede devolvértelo.',
    remove: (name) => `Sacar a ${name}`,
    removeAbout:
      'Pierde su lugar y sus puntos, pero puede volver a entrar, incluso con otro nombre.',
    removeNow: 'Se borran su lugar y sus puntos.',
    ban: (name) => `Vetar a ${name}`,
    banAbout:
      'Impide que su navegador entre. Como no hay cuentas, podría volver desde otro navegador o una ventana privada. Para evitarlo, bloquea la sala.',
    unban: 'Quitar el veto',
    unbanOf: (name) => `Quitar el veto a ${name}`,
    unbanAbout: 'Así podrá volver a entrar, con un lugar nuevo.',
    lock: 'Bloquear la sala',
    lockAbout:
      'Nadie más entra a jugar. Quien ya juega puede volver, y quien tenga el enlace puede mirar.',
    addBot: 'Añadir un bot',
    botsAbout:
      'Los bots ven lo mismo que cualquier jugador y sacan sus palabras del banco del juego.',
    claim: (name) => `Alguien dice ser ${name}`,
    claimAbout: (id) =>
      `Quiere recuperar su lugar, con los puntos. Su pantalla muestra el número ${id}: compruébalo antes de aceptar.`,
    approve: 'Devolver el lugar',
    decline: 'Rechazar',
  },

  menu: {
    kept: `La sala y tu lugar se guardan ${roomLifetime('es')} desde la última jugada.`,
    pause: 'Pausar la partida',
    teams: 'Equipos',
    history: 'Historial',
    move: 'Seguir en otro dispositivo',
    void: {
      label: 'Anular la ronda',
      warning:
        'Para una palabra mal escrita. Se anulan los puntos y la ronda se repite una sola vez.',
    },
    voidAgain: 'Se anulan los puntos. Esta ronda ya era una repetición, así que no se repite más.',
    endRound: {
      label: 'Terminar la ronda',
      warning: 'La palabra se revela ahora. Los puntos ya ganados se conservan.',
    },
    endGame: {
      label: 'Terminar la partida',
      warning: 'Todos van al podio con los puntos que tienen ahora.',
    },
    leave: {
      label: 'Salir de la sala',
      warning: 'Pierdes tu lugar y tus puntos. Para conservarlos, basta con cerrar la página.',
    },
  },

  teams: {
    title: '¿Sin teléfonos? Juega en equipos',
    about:
      'Los equipos se turnan y tú anotas sus jugadas en este dispositivo. Quien tenga el suyo también puede entrar.',
    name: 'Nombre del equipo',
    add: 'Añadir equipo',
    numbered: (number) => `Equipo ${number}`,
  },
} satisfies Parts['hosting'];
