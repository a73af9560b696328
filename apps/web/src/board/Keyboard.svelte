<script lang="ts">
  import { keysOf, type Cell } from '@forca/engine';
  import { t } from '../i18n/text.svelte.ts';
  import { focusBoard } from '../ui/focus.ts';
  import { keyOrder } from './key-order.ts';
  import { terms } from './terms.ts';

  const LABELS = { hit: 'keyHit', almost: 'keyAlmost', miss: 'keyMiss' } as const;

  const OPTION_LETTER = /^[\u0100-\u021b]$/;
  const TAKES_TYPING = 'input:not([type=radio], [type=checkbox]), textarea, dialog';

  interface Props {
    cells: readonly Cell[];
    tried: readonly string[];
    /** The tried keys that were wrong only by their accent. */
    almost?: readonly string[];
    /** A key that was played and awaits its answer. */
    pending?: string;
    /** Makes the keys a choice, such as a vote, that stands on one of them or on none. */
    chosen?: string | null;
    disabled?: boolean;
    /** The physical keyboard also reports tried keys, so that the player can be told why not. */
    onguess: (key: string) => void;
  }

  let { cells, tried, almost, pending, chosen, disabled = false, onguess }: Props = $props();
  let group: HTMLElement | undefined = $state();

  const { alphabet } = $derived(terms);
  const rows = $derived(keyOrder.value === 'typewriter' ? alphabet.typewriter : [alphabet.keys]);
  /** Left out where the width decides. No keyboard takes more than four rows. */
  const columns = $derived.by(() => {
    if (rows.length > 1) return Math.max(...rows.map((row) => row.length));
    return alphabet.keys.length > 40 ? Math.ceil(alphabet.keys.length / 4) : undefined;
  });
  const found = $derived(keysOf(cells, alphabet));
  const playable = $derived(disabled ? [] : alphabet.keys.filter((key) => !tried.includes(key)));
  const starting = $derived(!disabled && tried.length === 0);

  $effect(() => {
    if (starting && !document.activeElement?.closest('form, textarea')) focusBoard();
  });

  // A focused button that becomes disabled would drop the focus to the top of the page.
  $effect.pre(() => {
    const keys = playable;
    const focused = document.activeElement;
    if (!(focused instanceof HTMLButtonElement) || !group?.contains(focused)) return;
    if (!keys.includes(focused.value)) focusBoard();
  });

  function verdictOn(key: string): keyof typeof LABELS | undefined {
    if (!tried.includes(key)) return undefined;
    if (found.includes(key)) return 'hit';
    return almost?.includes(key) ? 'almost' : 'miss';
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = typedKey(event);
    if (!key) return;
    // A select that has the focus would take the letter as a choice.
    event.preventDefault();
    focusBoard();
    if (!disabled) onguess(key);
  }

  /**
   * The key that a press on the physical keyboard plays, if any. A dead key plays nothing, and the
   * letter after it arrives with its accent.
   */
  function typedKey(event: KeyboardEvent): string | undefined {
    // Windows reports AltGr, which types letters, as Ctrl with Alt. A Mac types Polish ł
    // and Romanian ș with Option alone, and no shortcut has such a key.
    const typesLetter =
      event.getModifierState('AltGraph') || (!event.ctrlKey && OPTION_LETTER.test(event.key));
    const modified = (event.ctrlKey || event.altKey) && !typesLetter;
    if (modified || event.metaKey || event.repeat) return undefined;
    if (event.target instanceof Element && event.target.closest(TAKES_TYPING)) return undefined;
    return alphabet.keyOf(event.key);
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <div
    class={['keys', { many: alphabet.keys.length > 28 }]}
    style:--columns={columns}
    role="group"
    aria-label={t.board.keyboard}
    tabindex="-1"
    data-board
    bind:this={group}
  >
    {#each rows as row (row)}<div>
        {#each row as key (key)}
          {const letter = $derived(terms.write(key))}
          {const verdict = $derived(verdictOn(key))}
          <button
            class={verdict ?? { pending: key === pending }}
            value={key}
            lang={terms.language}
            translate="no"
            disabled={!playable.includes(key)}
            aria-label={verdict && t.board[LABELS[verdict]](letter)}
            aria-pressed={chosen === undefined || verdict ? undefined : key === chosen}
            data-test="letter"
            onclick={() => onguess(key)}
          >
            {letter}
          </button>
        {/each}
      </div>{/each}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
    width: 100%;
  }

  .keys {
    --columns: 7;
    --gap: clamp(4px, 1.5 * var(--cqw, var(--board-cqw)), 8px);
    --height: clamp(2.25rem, 5.8dvh, 3.3rem);
    display: grid;
    gap: var(--gap);
  }

  .keys > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
  }

  .keys:has(div + div) {
    --gap: clamp(2px, var(--cqw, var(--board-cqw)), 8px);
  }

  .many {
    --columns: 10;
  }

  /* stylelint-disable -- Without these the keys stay in a phone's rows, which fit anywhere. */
  @container (min-width: 28rem) {
    .keys:not(.many) {
      --columns: 9;
    }
  }

  @container (min-width: 48rem) {
    .frame .keys {
      --columns: 14;
    }
  }
  /* stylelint-enable */

  button {
    position: relative;
    width: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
    height: var(--height);
    padding: 0;
    border: var(--stroke);
    border-radius: var(--drawn);
    background: var(--card);
    box-shadow: 1px 3px 0 var(--shadow);
    color: var(--ink);
    font: min(var(--height) * 0.6, 76 * var(--cqw, var(--board-cqw)) / var(--columns)) / 1
      var(--hand);
    user-select: none;
    transition:
      translate 0.1s,
      scale 0.2s var(--spring);
  }

  button:nth-child(even) {
    border-radius: var(--drawn-alt);
    rotate: 1deg;
  }

  button:nth-child(3n) {
    rotate: -1.2deg;
  }

  @media (hover: hover) {
    button:enabled:hover:not([aria-pressed='true']) {
      background: var(--marker);
      scale: 1.06;
    }
  }

  button:disabled {
    border-color: var(--faint);
    background: var(--paper);
    box-shadow: none;
    color: var(--soft);
  }

  button:enabled:active,
  button.pending {
    border-style: dashed;
    background: var(--marker);
    box-shadow: none;
    translate: 1px 2px;
  }

  button[aria-pressed='true'] {
    z-index: 1;
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    scale: 1.15;
  }

  /* Circled, underlined and crossed, so that colour is not the only sign. */
  button.hit {
    border-color: var(--good);
    border-radius: 52% 48% 55% 45% / 50% 56% 44% 50%;
    background: var(--good-wash);
    color: var(--good);
    animation: pop 0.3s var(--spring);
  }

  button.almost {
    border-color: transparent;
    background: var(--marker);
    color: var(--text);
    text-decoration: underline wavy 1.5px;
    text-underline-offset: 0.1em;
  }

  button.miss {
    border-color: transparent;
    background: var(--bad-wash);
    color: var(--bad);
  }

  /* In the corner, since a stroke through O makes it a zero. */
  .miss::after {
    content: '×';
    position: absolute;
    inset: 0 0.12em auto auto;
    font: 700 0.6em / 1 var(--sans);
    animation: pop 0.3s;
  }
</style>
