import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Chat',
  close: 'Cerrar el chat',
  empty: 'Nadie ha dicho nada todavía.',
  message: 'Mensaje',
  send: 'Enviar',
  reactions: 'Reacciones',
  watching: 'Entra a jugar para unirte a la conversación.',
} satisfies Catalogue['chat'];
