import type { AccentMode, Language } from '../alphabet.ts';
import type { RuleSetName } from '../rule-sets.ts';
import type { Difficulty } from '../secret.ts';

export const MODE_NAMES = ['turns', 'race', 'vote'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** A race lasts this many times `turnSeconds`. */
export const RACE_TURNS = 4;

export const SETTER_NAMES = ['rotate', 'host', 'bank', 'list'] as const;
export type SetterName = (typeof SETTER_NAMES)[number];

export const DRAWING_NAMES = ['gallows', 'balloons', 'flower'] as const;
export type DrawingName = (typeof DRAWING_NAMES)[number];

export interface Settings {
  mode: ModeName;
  setter: SetterName;
  rules: RuleSetName;
  language: Language;
  accents: AccentMode;
  rounds: number | 'auto';
  /** 0 is "no hurry": no timer on turns or setters. */
  turnSeconds: number;
  /** Ids of the bank's categories to draw from. None means all. */
  categories: string[];
  difficulty: Difficulty | 'any';
  /** Whether to draw from Wiktionary rather than the bank, on a server that offers it. */
  wiktionary: boolean;
  chat: boolean;
  familyFilter: boolean;
  /** `any` lets each viewer pick. */
  drawing: DrawingName | 'any';
  /** Whether pages rank the players for all to see. */
  ranking: boolean;
  /** The host leads and does not play, never lends the role, and ends each reveal. */
  classroom: boolean;
}

const FOR_FRIENDS = {
  mode: 'turns',
  setter: 'rotate',
  turnSeconds: 30,
  chat: true,
  familyFilter: false,
  drawing: 'any',
  ranking: true,
} satisfies Partial<Settings>;

const FOR_A_CLASS: Pick<Settings, keyof typeof FOR_FRIENDS> = {
  mode: 'vote',
  setter: 'bank',
  turnSeconds: 0,
  chat: false,
  familyFilter: true,
  drawing: 'balloons',
  ranking: false,
};

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ...FOR_FRIENDS,
  rules: 'classic',
  language: 'pt',
  accents: 'lenient',
  rounds: 'auto',
  categories: [],
  difficulty: 'any',
  wiktionary: false,
  classroom: false,
};

/**
 * Settings after a change, and what follows from it unless `changes` says otherwise: switching
 * `classroom` brings its defaults, and then `given` for what the room already has, such as a list.
 */
export function withChanges(
  settings: Settings,
  changes: Partial<Settings>,
  given: Partial<Settings> = {},
): Settings {
  const { classroom, language } = { ...settings, ...changes };
  const defaults = classroom ? FOR_A_CLASS : FOR_FRIENDS;
  return {
    ...settings,
    ...(classroom !== settings.classroom && { ...defaults, ...given }),
    // Each language has its own categories.
    ...(language !== settings.language && { categories: [] }),
    ...changes,
  };
}
