<!-- @component A lesson on paper: clues and blanks, then the answers on a page of their own. -->
<script lang="ts">
  import { cellsOf, givenCellsOf, isMark, LIMITS, openingBoard, puzzleOf } from '@forca/engine';
  import { upperCase, type Entry } from '@forca/engine';
  import type { LessonPlan } from '@forca/protocol';
  import { untrack } from 'svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import PrintPage from './PrintPage.svelte';

  let { code, title, plan }: { code: string; title: string; plan: LessonPlan } = $props();

  /** A list of thousands would be hundreds of pages. */
  const MOST_WORDS = 2 * LIMITS.rounds;

  const { entries, settings } = untrack(() => plan);
  const most = Math.min(entries.length, MOST_WORDS);
  const counts = [...[5, 10, 20].filter((some) => some < most), most];

  let count = $state(counts.find((some) => some === settings.rounds) ?? most);
  let order = $state.raw(entries);
  /** On screen the answers wait for a tap, since it may be a projector. */
  let uncovered = $state(false);

  const text = $derived(t.lessons.worksheet);
  const chosen = $derived(order.slice(0, count));
  const clueless = $derived(chosen.filter(({ hint, picture }) => !hint && !picture).length);

  function shuffle(): void {
    order = entries
      .map((entry) => ({ entry, place: Math.random() }))
      .sort((one, other) => one.place - other.place)
      .map(({ entry }) => entry);
  }

  /** Word by word, so that a phrase wraps between them. Given text and marks have no line. */
  function blanksOf({ word }: Entry): { shown: string | null; lined: boolean }[][] {
    const puzzle = puzzleOf(word, settings);
    const cells = cellsOf(puzzle, openingBoard(puzzle));
    const given = givenCellsOf(cells);
    const groups: ReturnType<typeof blanksOf> = [[]];
    cells.forEach((cell, at) => {
      const shown = cell && !settings.lowerCase ? upperCase(cell, settings.language) : cell;
      if (shown === ' ') groups.push([]);
      else groups.at(-1)?.push({ shown, lined: !shown || !(given[at] || isMark(shown)) });
    });
    return groups;
  }
</script>

<PrintPage {code} title={t.lessons.reuse.worksheet}>
  {#snippet controls()}
    <p>{text.about}</p>
    <div class="row choose">
      {#if counts.length > 1}
        <Choice
          legend={text.count(entries.length)}
          options={counts}
          value={count}
          name={String}
          onchange={(some) => (count = some)}
        />
      {/if}
      {#if most > 1}<button class="button compact" onclick={shuffle}>{text.shuffle}</button>{/if}
    </div>
    {#if clueless > 0}<p class="warning">{text.clueless(clueless)}</p>{/if}
  {/snippet}

  <section class="card" aria-label={t.lessons.reuse.worksheet}>
    <h2>{title}</h2>
    <p class="pupil"><span>{text.name}</span><span>{text.date}</span></p>
    <ol
      class={['questions', { pictures: chosen.some(({ picture }) => picture) }]}
      lang={settings.language}
      translate="no"
    >
      {#each chosen as entry, index (entry)}
        <li>
          <b>{index + 1}.</b>
          <span class="picture">{entry.picture}</span>
          <div>
            <p>
              {entry.hint}
              {#if entry.category && !entry.picture}<span class="small">
                  ({entry.category})
                </span>{/if}
            </p>
            <p class="blanks hand">
              {#each blanksOf(entry) as group, place (place)}
                <span>
                  {#each group as { shown, lined }, at (at)}<span class={{ lined }}>
                      {shown}
                    </span>{/each}
                </span>
              {/each}
            </p>
          </div>
        </li>
      {/each}
    </ol>
  </section>
  {#if !uncovered}
    <button class="button screen-only" onclick={() => (uncovered = true)}>{text.uncover}</button>
  {/if}
  <section class={['card key', { 'print-only': !uncovered }]} aria-label={text.key}>
    <h2>{text.key}: {title}</h2>
    <ol lang={settings.language} translate="no">
      {#each chosen as entry, index (entry)}<li><b>{index + 1}.</b> {entry.word}</li>{/each}
    </ol>
  </section>
</PrintPage>

<style>
  .choose {
    align-items: end;
    column-gap: var(--space-5);
  }

  h2 {
    font-size: 22pt;
  }

  .pupil {
    display: grid;
    grid-template-columns: 5fr 2fr;
    gap: 6mm;
    margin-block: 6mm 3mm;
  }

  .pupil span,
  .lined {
    border-bottom: 1.5px solid;
  }

  .questions li {
    display: grid;
    grid-template-columns: 9mm 0 minmax(0, 1fr);
    align-items: center;
    padding-block: 2.5mm;
    font-size: 12pt;
  }

  .questions.pictures li {
    grid-template-columns: 9mm 18mm minmax(0, 1fr);
  }

  .picture {
    font-size: 12mm;
    font-variant-emoji: emoji;
    line-height: 1;
  }

  .blanks,
  .blanks > span {
    display: flex;
    flex-wrap: wrap;
  }

  .blanks {
    column-gap: 7mm;
    font-size: 20pt;
    line-height: 9mm;
  }

  .lined {
    width: 8mm;
    height: 9mm;
    margin-inline: 0.8mm;
    text-align: center;
  }

  .key {
    break-before: page;
  }

  .key ol {
    margin-top: 5mm;
    columns: 70mm;
    font-size: 12pt;
    line-height: 1.6;
  }

  @media screen and (max-width: 36rem) {
    .lined {
      width: 4.5mm;
      margin-inline: 0.5mm;
    }
  }
</style>
