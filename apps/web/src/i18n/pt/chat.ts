import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Chat',
  close: 'Fechar o chat',
  empty: 'Ninguém disse nada ainda.',
  message: 'Mensagem',
  send: 'Enviar',
  reactions: 'Reações',
  watching: 'Entre no jogo para participar da conversa.',
} satisfies Catalogue['chat'];
