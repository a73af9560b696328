import type { Language } from '@forca/engine';
import { en, type JoinMessages } from './en.ts';
import { es } from './es.ts';
import { pt } from './pt.ts';

export type { JoinMessages };

export const JOIN_MESSAGES: Record<Language, JoinMessages> = { pt, en, es };
