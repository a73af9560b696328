import type { AccentMode, Language } from '../alphabet.ts';
import type { RuleSetName } from '../rule-sets.ts';
import type { Difficulty } from '../secret.ts';

export const MODE_NAMES = ['turns'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const SETTER_NAMES = ['rotate', 'host', 'bank', 'list'] as const;
export type SetterName = (typeof SETTER_NAMES)[number];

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
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  mode: 'turns',
  setter: 'rotate',
  rules: 'classic',
  language: 'pt',
  accents: 'lenient',
  rounds: 'auto',
  turnSeconds: 30,
  categories: [],
  difficulty: 'any',
  wiktionary: false,
};

export function withChanges(settings: Settings, changes: Partial<Settings>): Settings {
  return { ...settings, ...changes };
}
