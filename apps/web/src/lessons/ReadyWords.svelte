<!-- @component Words for a teacher with no list: the pack of first words, or a category of the bank. -->
<script module lang="ts">
  import type { Entry } from '@forca/engine';

  export interface WordSet {
    name: string;
    entries: Entry[];
    /** It is the pack, or one of its themes. */
    forFirstReaders: boolean;
  }
</script>

<script lang="ts">
  import { detailsOf, type Language } from '@forca/engine';
  import { selectEntries, type Bank } from '@forca/words/bank';
  import { loadBank } from '@forca/words/bank/browser';
  import { firstWords } from '@forca/words/packs';
  import { t } from '../i18n/text.svelte.ts';
  import '../ui/styles/chips.css';

  interface Props {
    language: Language;
    /** The button's text, for a number of words. */
    action: (count: number) => string;
    /** How many of the words would be added, where some may be there already. */
    countOf?: (entries: Entry[]) => number;
    onuse: (set: WordSet) => void;
  }

  let { language, action, countOf = ({ length }) => length, onuse }: Props = $props();
  let picked: WordSet | undefined = $state.raw();

  const group = $props.id();
  const text = $derived(t.lessons.ready);
  const pack = $derived.by(() => {
    const all = firstWords(language);
    const themes = [...new Set(all.map(({ category }) => category ?? ''))].map((name) => ({
      name,
      entries: all.filter(({ category }) => category === name),
    }));
    return [{ name: text.firstWords, entries: all }, ...themes].map((set) => ({
      ...set,
      forFirstReaders: true,
    }));
  });
  const chosen = $derived(picked ?? pack[0]);

  function categoriesOf(bank: Bank): WordSet[] {
    return bank.categories.map(({ id, name }) => ({
      name,
      entries: selectEntries(bank, { categories: [id] }).map((entry) => ({
        word: entry.word,
        ...detailsOf(entry),
      })),
      forFirstReaders: false,
    }));
  }
</script>

{#snippet choices(sets: WordSet[])}
  <div class="chips">
    {#each sets as set (set)}
      <label>
        <input type="radio" name={group} checked={set === chosen} onchange={() => (picked = set)} />
        {set.name}
      </label>
    {/each}
  </div>
{/snippet}

<div class="stack">
  <p class="small">{text.origin}</p>
  <fieldset>
    <legend>{text.withPictures}</legend>
    {@render choices(pack)}
  </fieldset>
  <fieldset>
    <legend>{text.withHints}</legend>
    {#await loadBank(language) then bank}
      {@render choices(categoriesOf(bank))}
    {:catch}
      <p class="problem">{t.common.loadFailed}</p>
    {/await}
  </fieldset>
  {#if chosen}
    {const count = $derived(countOf(chosen.entries))}
    <div class="use stack">
      <p class="hand sample" lang={language} translate="no">
        {#each chosen.entries.slice(0, 12) as { word, picture } (word)}
          <span>{picture} {word}</span>
        {/each}
      </p>
      <button class="button primary" disabled={count === 0} onclick={() => onuse(chosen)}>
        {action(count)}
      </button>
    </div>
  {/if}
</div>

<style>
  input {
    scroll-margin-bottom: 8rem;
  }

  .use {
    position: sticky;
    bottom: calc(-1 * var(--space-4));
    padding-block: var(--space-2);
    border-top: 1px dashed var(--soft);
    background: var(--card);
  }

  /* Two whole lines, so that choosing never moves what is under the finger. */
  .sample {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    column-gap: var(--space-3);
    height: 3.5rem;
    overflow: hidden;
    font-size: 1.2rem;
    font-variant-emoji: emoji;
    line-height: 1.75rem;
  }
</style>
