import type { Settings } from '@forca/engine';
import type { RoomSession } from '../session.svelte.ts';

/** The room's settings with the host's latest changes, shown before the server confirms them. */
export class SettingsEditor {
  readonly session: RoomSession;
  #unconfirmed: Partial<Settings>[] = $state.raw([]);

  constructor(session: RoomSession) {
    this.session = session;
  }

  get settings(): Settings {
    return Object.assign({}, this.session.view.settings, ...this.#unconfirmed);
  }

  async change(settings: Partial<Settings>): Promise<void> {
    this.#unconfirmed = [...this.#unconfirmed, settings];
    await this.session.send({ type: 'configure', settings });
    this.#unconfirmed = this.#unconfirmed.filter((other) => other !== settings);
  }
}
