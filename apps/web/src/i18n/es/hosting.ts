import type { Catalogue } from '../catalogue.ts';

export default {
  rename: 'Renombrar',
  newName: 'Nombre nuevo',
  handOver: (name) => `Ceder el mando a ${name}`,
  handOverAbout: 'Tú sigues jugando. Solo el nuevo anfitrión puede devolverte el mando.',
  remove: (name) => `Sacar a ${name}`,
  removeAbout: 'Pierde su lugar y sus puntos, pero puede volver a entrar, incluso con otro nombre.',
  removeNow: 'Se borran su lugar y sus puntos.',
  ban: (name) => `Vetar a ${name}`,
  banAbout:
    'Bloquea su navegador. Como no hay cuentas, podría volver desde otro navegador o una ventana privada. Para impedirlo, cierra la sala.',
  lock: 'Cerrar la sala',
  lockAbout:
    'Nadie nuevo recibe lugar. Quien ya juega puede volver, y quien tenga el enlace puede mirar.',
  addBot: 'Añadir un bot',
  botsAbout: 'Los bots solo ven lo que ve quien adivina, y sacan sus palabras del banco del juego.',
  claim: (name) => `Alguien dice ser ${name}`,
  claimAbout: (id) =>
    `Quiere recuperar su lugar, con los puntos. Su pantalla muestra el número ${id}: compruébalo antes de aceptar.`,
  approve: 'Devolver el lugar',
  decline: 'Rechazar',
} satisfies Catalogue['hosting'];
