<!-- @component Takes a word list as pasted text or a file, and shows how it reads. It needs the `lists` wording. -->
<script lang="ts">
  import type { Entry, Language } from '@forca/engine';
  import { languageName } from '@forca/words/languages';
  import { say } from '@forca/words/list';
  import { currentLocale, t } from '../i18n/text.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import { ListDraft, placeOf } from './draft.svelte.ts';
  import Excerpt from './Excerpt.svelte';
  import ListChoices from './ListChoices.svelte';
  import ListPreview from './ListPreview.svelte';
  import ListSource from './ListSource.svelte';
  import { ListReview } from './review.svelte.ts';

  interface Props {
    language: Language;
    /** From a page that keeps the list while the picker is not shown. */
    draft?: ListDraft;
    /** The button's text, for a number of words. */
    action?: (count: number) => string;
    /** The words that the list is being added to. */
    existing?: readonly Entry[];
    /** `updated` are existing words whose details are to be replaced. */
    onuse: (added: Entry[], updated: Entry[]) => void;
    onlanguage: (language: Language) => void;
  }

  let {
    language,
    draft = new ListDraft(),
    action,
    existing = [],
    onuse,
    onlanguage,
  }: Props = $props();

  const review = new ListReview(() => ({ draft, language, existing }));
  const { reading, list } = $derived(draft);
  const { entries, added, updated, betterLanguage } = $derived(review);
  const useText = $derived.by(() => {
    if (added.length > 0) return (action ?? t.lists.use)(added.length);
    return updated.length > 0 ? t.lists.update(updated.length) : t.lists.nothingNew;
  });

  $effect(() => draft.read(language));
  $effect(() => () => draft.close());
</script>

<div class="stack">
  <ListSource {draft} {language} />

  <div role="status" class={{ 'visually-hidden': !reading && !draft.busy }}>
    {#if entries.length > 0 || reading?.ok}
      <p class="hand count">
        <Icon name="check" />
        {t.lists.found(entries.length, review.leftOut)}
      </p>
    {:else if reading}
      <p class="problem">{say(t.lists.refusals, reading)}</p>
    {:else if draft.busy}
      <p class="hand count">{t.lists.reading}</p>
    {/if}
  </div>
  {#if reading?.ok === false && reading.code === 'no-reader'}
    <button type="button" class="button" onclick={() => draft.choose({})}>{t.common.retry}</button>
  {/if}

  {#if betterLanguage}
    <p class="warning row">
      {t.lists.otherLetters(languageName(language, currentLocale()))}
      <button type="button" class="button compact" onclick={() => onlanguage(betterLanguage)}>
        {t.lists.switchTo(languageName(betterLanguage, currentLocale()))}
      </button>
    </p>
  {/if}
  {#if entries.length > added.length}
    <p>{t.lists.repeated(entries.length - added.length)}</p>
  {/if}
  {#if review.differing.length > 0}
    <Choice
      legend={t.lists.differing(review.differing.length)}
      options={[false, true]}
      value={review.replaces}
      name={(replaces) => (replaces ? t.lists.useNew : t.lists.keepOld)}
      onchange={(replaces) => (review.replaces = replaces)}
    />
  {/if}
  {#if list && list.warnings.length > 0}
    <section class="note" aria-label={t.lists.guessesTitle}>
      <h3>{t.lists.guessesTitle}</h3>
      <Excerpt items={list.warnings} first={4}>
        {#snippet item(warning)}
          <span class="guess">{placeOf(warning)}{say(t.lists.guesses, warning)}</span>
        {/snippet}
      </Excerpt>
    </section>
  {/if}
  {#if draft.outline}<ListChoices {draft} outline={draft.outline} />{/if}
  {#if list}<ListPreview {review} {language} />{/if}

  {#if entries.length > 0}
    <button
      type="button"
      class={['button primary use', { pinned: !review.isEditing && !betterLanguage }]}
      disabled={draft.busy || review.isEditing || added.length + updated.length === 0}
      onclick={() => onuse(added, updated)}
    >
      {useText}{added.length > 0 && updated.length > 0 ? t.lists.andUpdate(updated.length) : ''}
    </button>
  {/if}
</div>

<style>
  .count {
    font-size: var(--text-l);
  }

  .note {
    margin-top: var(--space-2);
  }

  .guess {
    display: block;
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }

  /* Not where it would cover an open row, or the offer of another language. */
  .pinned {
    position: sticky;
    bottom: var(--space-2);
    box-shadow: 0 0 0 var(--space-2) var(--card);
  }

  /* Keeps what has the focus clear of the button above. */
  .stack :global(:is(input, textarea, summary, button)) {
    scroll-margin-bottom: calc(var(--tap) + var(--space-4));
  }

  .use:disabled {
    background: var(--card);
  }
</style>
