// Edits that are not saved yet. They go to the browser's storage as they are typed, since iOS closes
// a tab without a word to its page. No key is stored with them: only the private link shows them.
import type { LessonPlan, SavedPlan } from '@forca/protocol';
import { warnOnClose } from '../app/keeping-work.ts';
import { saved } from '../app/storage.svelte.ts';

interface UnsavedEdit {
  /** Each open editor has its own, so that two tabs never overwrite each other's. */
  editor: string;
  code: string;
  /** The plan that was edited. */
  base: SavedPlan;
  plan: LessonPlan;
}

function isPlan(plan?: Partial<LessonPlan>): boolean {
  const hasWords =
    Array.isArray(plan?.entries) && plan.entries.every((row) => typeof row?.word === 'string');
  return hasWords && typeof plan?.title === 'string' && Boolean(plan.settings);
}

const store = saved<UnsavedEdit[]>('lesson-edits', {
  version: 1,
  parse: (value) =>
    Array.isArray(value)
      ? value.filter((edit) => isPlan(edit?.base) && isPlan(edit.plan))
      : undefined,
});

/** Storage is full or blocked, so the edits would go with this page. */
let onlyInMemory = false;
warnOnClose(() => onlyInMemory);

function replace(isReplaced: (edit: UnsavedEdit) => boolean, ...edits: UnsavedEdit[]): void {
  const before = store.read() ?? [];
  if (edits.length === 0 && !before.some(isReplaced)) return;
  const after = [...before.filter((edit) => !isReplaced(edit)), ...edits];
  onlyInMemory = !store.write(after) && after.length > 0;
}

export function unsavedEdits(code: string): UnsavedEdit[] {
  return store.read()?.filter((edit) => edit.code === code) ?? [];
}

export function hasUnsavedEdits(code: string): boolean {
  return unsavedEdits(code).length > 0;
}

/** False when it will not outlast the page. */
export function keepEdit(edit: UnsavedEdit): boolean {
  replace(({ editor }) => editor === edit.editor, edit);
  return !onlyInMemory;
}

export function dropEdit(editor: string): void {
  replace((edit) => edit.editor === editor);
}

export function dropEditsOf(code: string): void {
  replace((edit) => edit.code === code);
}
