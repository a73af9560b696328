import { saved, type Saved } from './storage.ts';

/** A remembered choice among fixed options. */
export class Preference<Option> {
  readonly #saved: Saved<Option>;
  readonly #fallback: () => Option;
  #chosen: Option | undefined = $state.raw();

  /** `fallback` gives the value until the player chooses. */
  constructor(name: string, options: readonly Option[], fallback: () => Option) {
    this.#saved = saved(name, {
      version: 1,
      parse: (value) => options.find((option) => option === value),
    });
    this.#fallback = fallback;
    this.#chosen = this.#saved.read();
  }

  get value(): Option {
    return this.#chosen ?? this.#fallback();
  }

  set value(option: Option) {
    this.#chosen = option;
    this.#saved.write(option);
  }

  /** Takes up a choice made in another tab. */
  reread(): void {
    this.#chosen = this.#saved.read();
  }
}
