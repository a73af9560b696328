<!-- @component A list as it was read: its words, the lines left out and its titles, each open to correction. -->
<script lang="ts">
  import { parseEntry, spoilingDetailsOf, type Language } from '@forca/engine';
  import { say, type CheckedRow, type Correction } from '@forca/words/list';
  import { tick } from 'svelte';
  import { t } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { placeOf } from './draft.svelte.ts';
  import Excerpt from './Excerpt.svelte';
  import type { ListReview } from './review.svelte.ts';
  import RowEditor from './RowEditor.svelte';

  let { review, language }: { review: ListReview; language: Language } = $props();

  let preview: HTMLElement;

  const keeps = (row: CheckedRow): boolean => review.isCorrected(row) || review.editing === row.id;

  /** The row may have moved to another part, so the focus follows it. */
  async function finish({ id }: CheckedRow, correction?: Correction): Promise<void> {
    if (correction) review.correct(id, correction);
    review.editing = undefined;
    await tick();
    const shown = [...preview.querySelectorAll<HTMLElement>('[data-row]')];
    const row = shown.find(({ dataset }) => dataset.row === id);
    (row?.querySelector<HTMLElement>('button:last-child') ?? preview).focus();
  }

  function restore(row: CheckedRow): void {
    const isPlayable = row.status !== 'skipped' && parseEntry(row.entry, language).ok;
    if (isPlayable) void finish(row, { played: true });
    else review.editing = row.id;
  }
</script>

{#snippet action(icon: 'pencil' | 'cross' | 'undo' | 'plus', label: string, act: () => void)}
  <!-- Another row's button may have moved under a double tap. -->
  <button
    type="button"
    class="icon-button"
    aria-label={label}
    onclick={({ detail }) => detail < 2 && act()}
  >
    <Icon name={icon} />
  </button>
{/snippet}

{#snippet item(row: CheckedRow)}
  {const { entry, source } = $derived(row)}
  {#if review.editing === row.id}
    <RowEditor
      {entry}
      {language}
      onsave={(fields) => finish(row, { fields, played: true })}
      oncancel={() => finish(row)}
    />
  {:else}
    <div class="line-of-list" data-row={row.id}>
      {#if row.status === 'entry'}
        <p class="entry" lang={language} translate="no">
          <span class="hand word">{entry.word}</span>
          {#if entry.picture}<span class="picture">{entry.picture}</span>{/if}
          {#if entry.hint}<span class="small">{entry.hint}</span>{/if}
          {#if entry.category}<span class="category">{entry.category}</span>{/if}
        </p>
        {@render action('pencil', t.lists.editRow(entry.word), () => (review.editing = row.id))}
        {@render action('cross', t.lists.dropRow(entry.word), () => finish(row, { played: false }))}
      {:else if row.status === 'dropped'}
        <p class="entry">
          <s class="hand word quoted" lang={language} translate="no">{entry.word}</s>
        </p>
        {@render action('undo', t.lists.restoreRow(entry.word), () => restore(row))}
      {:else if row.status === 'skipped'}
        {const text = $derived(review.isCorrected(row) ? entry.word : source.text)}
        <p class="entry">
          <s class="hand word quoted" lang={language} translate="no">{text}</s>
          <span class="small red">
            {placeOf(source)}{say({ ...t.refusals, ...t.lists.reasons }, row.reason)}
            {#if row.losesHint}{t.lists.firstHintStays}{/if}
          </span>
        </p>
        {@render action('pencil', t.lists.editRow(text), () => restore(row))}
      {:else}
        <p class="quoted small">{placeOf(source)}{source.text}</p>
        {@render action('plus', t.lists.restoreRow(source.text), () => restore(row))}
      {/if}
    </div>
    {#if row.status === 'entry'}
      {#if review.isRepeated(entry)}<p class="small repeated">{t.lists.alreadyThere}</p>{/if}
      {#if spoilingDetailsOf(entry).length > 0}<p class="warning">{t.secret.spoils}</p>{/if}
    {/if}
  {/if}
{/snippet}

<div class="stack" tabindex="-1" bind:this={preview}>
  {#if review.words.length > 0}
    <section aria-label={t.lists.wordsTitle}>
      <h3>{t.lists.wordsTitle}</h3>
      <Excerpt items={review.words} first={6} {item} {keeps} />
    </section>
  {/if}
  {#if review.skipped.length > 0}
    <section aria-label={t.lists.skippedTitle}>
      <h3 class="red">{t.lists.skippedTitle}</h3>
      <Excerpt items={review.skipped} first={4} {item} {keeps} />
    </section>
  {/if}
  {#if review.titles.length > 0}
    <section aria-label={t.lists.ignoredTitle}>
      <b class="small">{t.lists.ignoredTitle}</b>
      <Excerpt items={review.titles} first={2} {item} />
    </section>
  {/if}
</div>

<style>
  h3 {
    width: fit-content;
    border-bottom: 2px solid;
    border-radius: 0 0 60% 30% / 0 0 3px 2px;
  }

  section :global(li) {
    border-bottom: 1px dashed var(--faint);
  }

  .line-of-list {
    display: flex;
    align-items: center;
    --icon-size: 1.15rem;
  }

  .line-of-list p {
    flex: 1;
    min-width: 0;
  }

  .icon-button {
    color: var(--soft);
  }

  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
    padding-block: var(--space-1);
  }

  .word {
    font-size: var(--text-l);
  }

  .picture {
    font-variant-emoji: emoji;
  }

  .category {
    margin-inline-start: auto;
    padding-inline: var(--space-2);
    border-radius: var(--drawn);
    background: var(--marker);
    font-size: var(--text-s);
  }

  .entry:has(.category) .small {
    flex-basis: 100%;
    order: 1;
  }

  .repeated {
    margin-block: calc(-1 * var(--space-1)) var(--space-1);
    font-style: italic;
  }

  .quoted {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  s {
    color: var(--soft);
    text-decoration: line-through var(--bad) 1px;
  }

  .red {
    color: var(--bad);
  }
</style>
