import type { LessonPlan } from '@forca/protocol';
import { warnOnClose } from '../browser/warn-on-close.ts';

/** Edits by lesson code. They outlast a visit to another page, but not a reload. */
export const unsavedPlans = new Map<string, LessonPlan>();

warnOnClose(() => unsavedPlans.size > 0);
