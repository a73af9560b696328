export const SERVER_LABELS = {
  sqlite: 'Forca on SQLite',
  redis: 'Forca on Redis',
  relay: 'Socket.IO relay',
  boardgame: 'boardgame.io',
  colyseus: 'Colyseus',
  'colyseus-immediate': 'Colyseus, immediate',
};

export type ServerName = keyof typeof SERVER_LABELS;

export const SERVER_NAMES = Object.keys(SERVER_LABELS) as ServerName[];
