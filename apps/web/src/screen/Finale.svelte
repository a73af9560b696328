<!-- @component The end of a game: the podium, the standings and the words. -->
<script lang="ts">
  import { standingsOf } from '@forca/engine';
  import { brand } from '../app/brand.svelte.ts';
  import { t } from '../i18n/text.svelte.ts';
  import { podiumTitle, STEPS } from '../room/podium/podium-title.ts';
  import Steps from '../room/podium/Steps.svelte';
  import Together from '../room/podium/Together.svelte';
  import type { RoomSession } from '../room/session.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Leaders from './Leaders.svelte';

  const MOST_WORDS = 20;

  let { session }: { session: RoomSession } = $props();

  const { results, settings } = $derived(session.view);
  const title = $derived(podiumTitle(session));
  const words = $derived(results.filter(({ outcome }) => outcome !== 'void').slice(-MOST_WORDS));
</script>

<svelte:head><title>{title} · {brand.name}</title></svelte:head>

<div class="finale">
  <section class="stack">
    <h1 class="centred">{title}</h1>
    {#if settings.ranking}
      <Steps leaders={standingsOf(session.view).slice(0, STEPS)} />
    {:else}
      <Together {results} />
    {/if}
    <ol class={['row centred', { many: words.length > 10 }]} aria-label={t.results.words}>
      {#each words as { id, word, outcome } (id)}
        <li class="hand {outcome}">
          <Icon name={outcome === 'won' ? 'check' : 'cross'} />
          {word}
          {#if outcome === 'lost'}<span class="visually-hidden">{t.results.lost}</span>{/if}
        </li>
      {/each}
    </ol>
  </section>
  <Leaders {session} most={10} />
</div>

<style>
  .finale {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 38rem);
    grid-auto-flow: column;
    grid-auto-columns: 17rem;
    align-items: safe center;
    justify-content: center;
    gap: var(--space-5);
    overflow: hidden;
  }

  h1 {
    font-size: 3rem;
  }

  section > :global(.steps) {
    justify-self: center;
    width: min(100%, 23rem);
    zoom: 1.35;
  }

  ol {
    --icon-size: 0.8em;
    gap: 0.1em 0.9em;
    margin-top: var(--space-2);
    font-size: 1.7rem;
    text-transform: uppercase;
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
    .finale {
      grid-auto-flow: row;
    }
  }
</style>
