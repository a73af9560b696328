import type { LessonPlan } from '@forca/protocol';

/** Edits by lesson code. They outlast a visit to another page, but not a reload. */
export const unsavedPlans = new Map<string, LessonPlan>();
