<script lang="ts">
  import { givenCellsOf, isMark, type BoardStatus, type Cell } from '@forca/engine';
  import { t } from '../i18n/text.svelte.ts';
  import { spellOut } from './announcements.ts';
  import { terms } from './terms.ts';

  interface Props {
    cells: readonly Cell[];
    status?: BoardStatus;
    /** The secret, once it may be shown. It fills the gaps, which are marked as missed. */
    word?: string;
  }

  let { cells, status = 'playing', word }: Props = $props();

  /** A longer word is broken across lines, since it would shrink past reading. */
  const MOST_CELLS_A_LINE = 28;

  const answer = $derived(terms.alphabet.split(word ?? ''));
  const given = $derived(givenCellsOf(cells));
  const isLetter = (index: number): boolean => !given[index] && !isMark(cells[index] ?? '');

  /** The indexes of the cells, word by word. */
  const groups = $derived.by(() => {
    const groups: number[][] = [[]];
    cells.forEach((cell, index) => (cell === ' ' ? groups.push([]) : groups.at(-1)?.push(index)));
    return groups;
  });

  /** How many cells a line must hold: the longest word, and a phrase in about two lines. */
  const across = $derived(
    Math.min(Math.max(...groups.map((group) => group.length), cells.length / 2), MOST_CELLS_A_LINE),
  );

  /** A letter as it must be written, where the style sheet's capitals would be wrong: SS for ß. */
  function exactly(letter: string, startsWord: boolean): string | undefined {
    // Among small letters a name, or a German noun, keeps its capital.
    if (terms.lowerCase) return startsWord ? letter : terms.write(letter);
    const capital = terms.write(letter);
    return capital === letter.toLocaleUpperCase(terms.language) ? undefined : capital;
  }

  const label = $derived.by(() => {
    if (word) {
      const missed = answer.filter((_, index) => cells[index] === null).join(', ');
      return t.board.wordWas(word) + (missed && `. ${t.board.missedLetters(missed)}`);
    }
    const letters = cells.filter((_, index) => isLetter(index)).length;
    return t.board.spelled(letters, spellOut(cells));
  });
</script>

<div class="frame">
  <div
    class="word hand {status}"
    lang={terms.language}
    translate="no"
    role="img"
    aria-label={label}
    aria-hidden={cells.length === 0 || undefined}
    data-test="word"
    style:--across={across}
    style:--cells={cells.length || 1}
  >
    {#each groups as group, position (position)}
      {position > 0 ? ' ' : ''}<span class="group">
        {#each group as index (index)}
          {const cell = $derived(cells[index] ?? null)}
          {const shown = $derived(cell ?? answer[index])}
          <span
            class={[
              'cell',
              { mark: !isLetter(index), given: given[index], missed: shown && !cell },
            ]}
          >
            {const exact = $derived(shown && exactly(shown, index === group[0]))}
            {#key shown}<span class={{ blank: !shown, exact }}>{exact ?? shown ?? '_'}</span>{/key}
          </span>
        {/each}
      </span>
    {/each}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
    width: 100%;
  }

  .word {
    --share: 99 * var(--cqw, var(--board-cqw));
    /* On a wide screen the cells grow further, for as long as they all fit on one line. */
    --one-line: min(var(--share) / var(--cells), 9.5dvh, 6.5vw);
    --cell: min(
      var(--share) / var(--across),
      var(--largest-cell, clamp(1.9rem, max(5.6dvh, var(--one-line)), 5.5rem))
    );
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em calc(var(--cell) * 0.7);
    min-height: 1.17em;
    font-size: max(var(--cell) * 1.1, min(1rem, var(--cell) * 1.5));
    text-transform: uppercase;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  .group {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .cell {
    display: grid;
    justify-content: center;
    width: calc(var(--cell) * 0.82);
    margin-inline: calc(var(--cell) * 0.09);
    border-bottom: max(2px, 0.07em) solid;
    border-radius: 0 0 50% 30% / 0 0 3px 2px;
    white-space: nowrap;
  }

  .cell:nth-child(3n) {
    rotate: 2deg;
  }

  .cell:nth-child(3n + 1) {
    rotate: -1.5deg;
  }

  .cell span {
    animation: pop 0.35s var(--spring);
  }

  .blank {
    color: transparent;
  }

  .exact {
    text-transform: none;
  }

  .given {
    width: auto;
    margin: 0;
    opacity: 0.8;
  }

  .mark {
    border-color: transparent;
  }

  .missed {
    border-bottom-style: dotted;
    border-radius: 0.2em 0.2em 0 0;
    background: var(--marker);
  }

  .lost .missed {
    background: var(--bad-wash);
  }
</style>
