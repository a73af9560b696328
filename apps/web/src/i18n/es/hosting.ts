import type { Catalogue } from '../catalogue.ts';

export default {
  rename: 'Renombrar',
  newName: 'Nombre nuevo',
  handOver: (name) => `Ceder el mando a ${name}`,
  handOverAbout: 'Tú sigues jugando. Solo quien recibe el mando puede devolvértelo.',
  remove: (name) => `Sacar a ${name}`,
  removeAbout: 'Pierde su lugar y sus puntos, pero puede volver a entrar, incluso con otro nombre.',
  removeNow: 'Se borran su lugar y sus puntos.',
  ban: (name) => `Vetar a ${name}`,
  banAbout:
    'Impide que su navegador entre. Como no hay cuentas, podría volver desde otro navegador o una ventana privada. Para evitarlo, bloquea la sala.',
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
} satisfies Catalogue['hosting'];
