export const SERVER_LABELS = {
  sqlite: 'Forca on SQLite',
  redis: 'Forca on Redis',
  'baseline-sqlite': 'Baseline on SQLite',
  'baseline-redis': 'Baseline on Redis',
  relay: 'Socket.IO relay',
  boardgame: 'boardgame.io',
  colyseus: 'Colyseus',
  'colyseus-immediate': 'Colyseus, immediate',
};

export type ServerName = keyof typeof SERVER_LABELS;

export const STORES = ['sqlite', 'redis'] as const;

export const PEERS: ServerName[] = ['boardgame', 'colyseus', 'colyseus-immediate'];

/** Those that need no other checkout. */
export const SERVER_NAMES: ServerName[] = [...STORES, 'relay', ...PEERS];
