import { LANGUAGES } from '@forca/engine';
import { DEFAULT_LESSON_SETTINGS, type LessonSettings } from '@forca/protocol';
import { warnOnClose } from '../app/keeping-work.ts';
import { saved } from '../app/storage.svelte.ts';
import { defaultLanguage } from '../i18n/text.svelte.ts';
import { ListDraft, type ListEdits } from '../lists/draft.svelte.ts';
import { withPurpose } from './purposes.ts';

interface Typed {
  title: string;
  text: string;
  edits?: ListEdits;
  settings?: LessonSettings;
}

const store = saved<Typed>('new-lesson', {
  version: 1,
  parse(value) {
    const { title, text, edits, settings } = (value ?? {}) as Partial<Typed>;
    if (typeof title !== 'string' || typeof text !== 'string') return undefined;
    const usable = settings && LANGUAGES.includes(settings.language);
    return {
      title,
      text,
      edits: edits?.choices && Array.isArray(edits.corrections) ? edits : undefined,
      settings: usable ? { ...DEFAULT_LESSON_SETTINGS, ...settings } : undefined,
    };
  },
});

/** A lesson that is not saved yet. What is typed outlasts the tab; a chosen file, only the page. */
class NewPlan {
  title = $state('');
  list = $state.raw(new ListDraft());
  /** Undefined until the teacher changes a setting. */
  chosen: LessonSettings | undefined = $state.raw();
  readonly typed = $derived(`${this.title}${this.list.text}`.trim() !== '');
  #stored = true;

  constructor() {
    const typed = store.read();
    this.title = typed?.title ?? '';
    this.list.text = typed?.text ?? '';
    if (typed?.edits) this.list.restore(typed.edits);
    // Settings alone are not worth keeping, and would surprise the next teacher.
    if (this.typed) this.chosen = typed?.settings;
    warnOnClose(() => this.typed && !this.#stored);
  }

  get settings(): LessonSettings {
    const language = defaultLanguage();
    return this.chosen ?? withPurpose({ ...DEFAULT_LESSON_SETTINGS, language }, 'vocabulary');
  }

  set settings(settings: LessonSettings) {
    this.chosen = settings;
  }

  /** Run as an effect. */
  keep(): void {
    const { text, edits } = this.list;
    this.#stored = store.write({ title: this.title, text, edits, settings: this.chosen });
  }

  clear(): void {
    this.title = '';
    this.list = new ListDraft();
    this.chosen = undefined;
    this.keep();
  }
}

/** One for the life of the page, so that a list outlasts a look at the guide. */
export const newPlan = new NewPlan();
