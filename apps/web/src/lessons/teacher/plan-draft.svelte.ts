import { LIMITS, type Entry } from '@forca/engine';
import type { LessonPlan, LessonSettings } from '@forca/protocol';
import { explain, type Explainable } from '../../i18n/explain.ts';
import { t } from '../../i18n/text.svelte.ts';
import { notices } from '../../ui/notices.svelte.ts';
import { unsavedPlans } from '../unsaved-plans.ts';
import type { Desk } from './desk.svelte.ts';
import { isBlank, notAmong, problemsOf, rowOf, type Row } from './rows.ts';

/** A lesson's plan while it is being edited. */
export class PlanDraft {
  title = $state('');
  settings: LessonSettings;
  rows: Row[] = $state([]);
  saving = $state(false);
  readonly #desk: Desk;
  #saved = $state('');
  /** The last save was stopped, here or by the server. */
  #stopped: { refusal?: Explainable } | undefined = $state.raw();

  readonly problems = $derived.by(() => problemsOf(this.rows, this.settings.language));
  /** Blank rows are left out of a save. */
  readonly entries = $derived(this.rows.filter((row) => !isBlank(row)));
  readonly changed = $derived.by(() => JSON.stringify(this.#plan) !== this.#saved);

  constructor(desk: Desk, plan: LessonPlan) {
    this.#desk = desk;
    this.settings = $state.raw(plan.settings);
    this.reset();
    const unsaved = unsavedPlans.get(desk.code);
    if (unsaved) this.#fill(unsaved);
  }

  /** Why the last save failed. A fault in the rows is dropped as soon as it is mended. */
  get failure(): string | undefined {
    const stopped = this.#stopped;
    return stopped?.refusal ? explain(stopped.refusal) : stopped && this.#obstacle();
  }

  /** Goes back to what is saved. */
  reset(): void {
    const { plan } = this.#desk;
    if (!plan) return;
    this.#fill(plan);
    this.#stopped = undefined;
    this.#saved = JSON.stringify(this.#plan);
  }

  /** Run as an effect, it keeps the edits for when the teacher comes back to this page. */
  keep(): void {
    if (this.changed) unsavedPlans.set(this.#desk.code, $state.snapshot(this.#plan));
    else unsavedPlans.delete(this.#desk.code);
  }

  /** For when the teacher leaves the page, where nothing else would tell of the edits. */
  remind(): void {
    if (unsavedPlans.has(this.#desk.code)) notices.show(t.lessons.editor.left);
  }

  /** New words go on top, where they are seen. Those already in the list are passed over. */
  add(entries: readonly Entry[]): void {
    this.rows = [...notAmong(this.entries, entries), ...this.rows];
  }

  async save(): Promise<void> {
    if (this.saving) return;
    this.#stopped = this.#obstacle() ? {} : undefined;
    if (this.#stopped) return;
    this.saving = true;
    const sent = JSON.stringify(this.#plan);
    const refusal = await this.#desk.revise(this.#plan);
    this.saving = false;
    if (refusal) return void (this.#stopped = { refusal });
    // What was typed while the save was on its way stays, as a new change.
    if (sent === JSON.stringify(this.#plan)) this.reset();
    else this.#saved = sent;
    notices.show(t.lessons.editor.saved);
  }

  get #plan(): LessonPlan {
    return { title: this.title, settings: this.settings, entries: this.entries };
  }

  #fill({ title, settings, entries }: LessonPlan): void {
    this.title = title;
    this.settings = settings;
    this.rows = entries.map(rowOf);
  }

  #obstacle(): string | undefined {
    const { editor } = t.lessons;
    const faulty = this.problems.findIndex(Boolean);
    if (faulty >= 0) return `${editor.word(faulty + 1)}: ${this.problems[faulty]}`;
    if (this.entries.length > LIMITS.listEntries) return editor.tooMany;
    return this.entries.length === 0 ? editor.empty : undefined;
  }
}
