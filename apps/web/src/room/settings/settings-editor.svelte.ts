import { affectsPlay, type Settings, type View } from '@forca/engine';
import type { RoomSession } from '../session.svelte.ts';

/**
 * The room's settings with the host's latest changes, shown before the server confirms them.
 * A reveal is too short to fill in a form, so changes made during a round wait here for its end.
 */
export class SettingsEditor {
  static readonly #editors = new WeakMap<RoomSession, SettingsEditor>();
  readonly session: RoomSession;
  #unconfirmed: Partial<Settings>[] = $state.raw([]);
  #held = $state(0);
  /** A game cannot switch to a list that it lacks. The upload will make the switch. */
  #awaitsList = $state(false);

  private constructor(session: RoomSession) {
    this.session = session;
  }

  /** A session has one editor, which outlives the form. */
  static of(session: RoomSession): SettingsEditor {
    const editor = this.#editors.get(session) ?? new SettingsEditor(session);
    this.#editors.set(session, editor);
    return editor;
  }

  get settings(): Settings {
    const { settings, round, list } = this.session.view;
    const source = this.#awaitsList && round && !list && { setter: 'list' };
    return Object.assign({}, settings, ...this.#unconfirmed, source);
  }

  /** Some change waits for the round to end. */
  get holding(): boolean {
    return this.#held > 0;
  }

  async change(settings: Partial<Settings>): Promise<void> {
    const { round, list } = this.session.view;
    if (settings.setter) this.#awaitsList = settings.setter === 'list' && round !== null && !list;
    if (settings.setter && this.#awaitsList) return;
    this.#unconfirmed = [...this.#unconfirmed, settings];
    await this.when(({ phase }) => phase !== 'guessing' || !affectsPlay(settings));
    await this.session.send({ type: 'configure', settings });
    this.#unconfirmed = this.#unconfirmed.filter((other) => other !== settings);
  }

  /** Resolves as soon as the room's view passes `test`. */
  async when(test: (view: View) => boolean): Promise<void> {
    if (test(this.session.view)) return;
    this.#held++;
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = this.session.client.subscribe(({ view }) => view && test(view) && resolve());
    });
    stop?.();
    this.#held--;
  }
}
