import { uploadList, type ApiResult } from '@forca/client';
import type { Entry, Settings, View } from '@forca/engine';
import { urlOf } from '../../../app/address.ts';
import type { RoomSession } from '../../session.svelte.ts';

function takesList(view: View | null): boolean {
  return view?.phase !== 'choosing' && view?.phase !== 'guessing';
}

/** The room's settings with the host's latest changes, shown before the server confirms them. */
export class SettingsEditor {
  static readonly #editors = new WeakMap<RoomSession, SettingsEditor>();
  readonly session: RoomSession;
  showsMore = $state(false);
  /** A list waits here for the round to end. */
  holdsList = $state(false);
  #unconfirmed: Partial<Settings>[] = $state.raw([]);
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
    const { settings, you, round, list } = this.session.view;
    const source = this.#awaitsList && round && !list && { setter: 'list' };
    return Object.assign({}, you.nextSettings ?? settings, ...this.#unconfirmed, source);
  }

  async change(settings: Partial<Settings>): Promise<void> {
    const { round, list } = this.session.view;
    if (settings.setter) this.#awaitsList = settings.setter === 'list' && round !== null && !list;
    if (settings.setter && this.#awaitsList) return;
    this.#unconfirmed = [...this.#unconfirmed, settings];
    await this.session.send({ type: 'configure', settings });
    this.#unconfirmed = this.#unconfirmed.filter((other) => other !== settings);
  }

  /** A room takes a list only between rounds, and a reveal is too short to paste one in. */
  async useList(entries: readonly Entry[]): Promise<ApiResult<unknown>> {
    const { client, seat } = this.session;
    this.holdsList = true;
    let stop: (() => void) | undefined;
    await new Promise<void>((resolve) => {
      stop = client.subscribe(({ view }) => takesList(view) && resolve());
    });
    stop?.();
    this.holdsList = false;
    return uploadList(urlOf('.'), seat.code, { key: seat.key, entries });
  }
}
