<!-- @component The end of a game: the podium, the standings and the words. -->
<script lang="ts">
  import { terms } from '../../board/terms.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Honours from '../results/Honours.svelte';
  import { playedWords } from '../results/outcome.ts';
  import RematchCalls from '../results/RematchCalls.svelte';
  import Winners from '../results/Winners.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import Leaders from './Leaders.svelte';

  const MOST_WORDS = 20;

  let { session }: { session: RoomSession } = $props();

  const { awards = [] } = $derived(session.view);
  const words = $derived(playedWords(session.view).slice(-MOST_WORDS));
  /** The tally and the awards take the place of rows. */
  const leaders = $derived(session.view.settings.ranking ? 9 - Math.ceil(1.5 * awards.length) : 10);
</script>

<div class="screen-results">
  <section class="stack">
    <Winners {session} />
    <ol class={['row centred', { many: words.length > 10 }]} aria-label={t.results.words}>
      {#each words as { word, outcome }, index (index)}
        <li class="hand {outcome}">
          <Icon name={outcome === 'won' ? 'check' : 'cross'} />
          <span lang={terms.language} translate="no" style:text-transform={terms.casing}>
            {session.mask(word)}
          </span>
          {#if outcome === 'lost'}<span class="visually-hidden">{t.results.lost}</span>{/if}
        </li>
      {/each}
    </ol>
    <RematchCalls {session} />
  </section>
  <div class="side stack">
    <Leaders {session} most={leaders} />
    <Honours {session} />
  </div>
</div>

<style>
  .screen-results {
    --headline-size: 3rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 38rem);
    grid-auto-flow: column;
    grid-auto-columns: 17rem;
    align-items: safe center;
    justify-content: center;
    gap: var(--space-5);
    overflow: hidden;
  }

  section > :global(.steps) {
    justify-self: center;
    width: min(100%, 23rem);
    zoom: 1.35;
  }

  .side {
    --honours-size: 0.85rem;
  }

  .side:not(:has(:global(*))) {
    display: none;
  }

  ol {
    --icon-size: 0.8em;
    gap: 0.1em 0.9em;
    margin-top: var(--space-2);
    font-size: 1.7rem;
  }

  .many {
    font-size: 1.2rem;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  @media (orientation: portrait) {
    .screen-results {
      grid-auto-flow: row;
    }
  }
</style>
