const KB = 1024;
const MB = 1024 * KB;

/** Every limit of the product. Lengths count characters after normalising. */
export const LIMITS = {
  secretLength: 60,
  secretLetters: 2,
  hintLength: 200,
  categoryLength: 40,
  nameLength: 24,
  commandIdLength: 64,
  rounds: 50,
  turnSeconds: 3600,
  players: 200,
  spectators: 500,
  messageBytes: 16 * KB,
  listEntries: 5000,
  listFileBytes: 5 * MB,
  listUnzippedBytes: 50 * MB,
  /** Filled rows, counting those that are skipped. */
  listRows: 20_000,
  listColumns: 200,
  listCellLength: 1000,
  listNesting: 32,
  listZipParts: 2000,
  commandsPerSecond: 20,
  commandBurst: 40,
  newRoomsPerMinute: 120,
  unknownCodesPerMinute: 300,
  idleRoomDays: 7,
  spellingVerdictMs: 1000,
  spellingStuckMs: 30_000,
  spellingQueue: 256,
  spellingSuggestions: 3,
  spellingSuggestLetters: 15,
  spellingAccentLetters: 20,
  spellingAccentChanges: 2,
} as const;
