import type { ModeName } from '../settings.ts';
import type { Mode } from './mode.ts';
import { turns } from './turns.ts';

export const MODES: Record<ModeName, Mode> = { turns };
