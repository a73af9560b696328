import type { ModeName } from '../settings.ts';
import type { Mode } from './mode.ts';
import { race } from './race.ts';
import { turns } from './turns.ts';
import { vote } from './vote.ts';

export const MODES: Record<ModeName, Mode> = { turns, race, vote };
