<!-- @component A round: the banner, the play area, and beside or below them the scores and the latest moves. -->
<script lang="ts">
  import { modeOf, type RoundView } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { everyoneSets, type ModePage } from '../modes/mode.ts';
  import { loadModePage, modePages } from '../modes/registry.svelte.ts';
  import Scoreboard from '../players/Scoreboard.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import Banner from './Banner.svelte';
  import Choosing from './Choosing.svelte';
  import Feed from './Feed.svelte';
  import { headlineOf } from './headline.ts';
  import { onlyWatches } from './own-part.ts';
  import Par from './Par.svelte';
  import NextSecret from './secret/NextSecret.svelte';

  let { session, round }: { session: RoomSession; round: RoundView } = $props();

  const { Area, Side } = $derived<Partial<ModePage>>(modePages[modeOf(round)] ?? {});
  const loadArea = async (): Promise<{ default: ModePage['Area'] }> => ({
    default: (await loadModePage(modeOf(round))).Area,
  });

  const choosing = $derived(session.view.phase === 'choosing');
  const { absent } = $derived(headlineOf(session, round));
  const watching = $derived(onlyWatches(session.view));
</script>

<div class={['game', { watching, projected: session.view.you.sharedScreen }]}>
  <div class="stage stack">
    <Banner {session} {round} />
    {#if absent && !session.watching}
      <Lazy load={() => import('./TellThem.svelte')} props={{ session, absent }} />
    {/if}
    {#key round.id}
      {#if choosing && !everyoneSets(round)}
        <Choosing {session} {round} />
      {:else if Area}
        <Area {session} {round} />
      {:else}
        <Lazy load={loadArea} props={{ session, round }} />
      {/if}
    {/key}
  </div>
  <div class="side stack">
    {#if Side}<Side {session} {round} />{/if}
    <section class="scores stack">
      <h2>{t.room.scoreboard}</h2>
      <Par {session} {round} />
      <Scoreboard {session} />
    </section>
    <div class="feed"><Feed {session} {round} /></div>
  </div>
  <!-- One form for the whole game, so that a new round does not interrupt its typing. -->
  <div class="next">
    {#if !(choosing && everyoneSets(round))}<NextSecret {session} offered={watching} />{/if}
  </div>
</div>

<style>
  .game {
    display: grid;
    grid-template-columns: minmax(0, 40rem);
    justify-content: center;
    gap: clamp(0.6rem, 1.8dvh, 1.25rem);
  }

  .stage {
    gap: clamp(0.4rem, 2.4dvh - 0.45rem, 1.25rem);
  }

  .side,
  .scores {
    gap: var(--space-1);
  }

  h2,
  :is(.scores, .feed):not(:has(:global(li))),
  .next:not(:has(:global(*))) {
    display: none;
  }

  /* The growing feed would push the form away from whoever is typing in it. */
  @media (max-width: 55.99rem) {
    .watching .side {
      display: contents;
    }

    .watching .feed {
      order: 1;
    }
  }

  @media (min-width: 56rem) and (min-height: 30.01rem) {
    .game {
      grid-template-rows: auto 1fr;
    }

    .game:not(.watching) .stage,
    .watching .side {
      grid-row: span 2;
    }
  }

  @media (min-width: 56rem) {
    .game {
      --picture-height: clamp(8rem, 62dvh - 17rem, 22rem);
      grid-template-columns: minmax(0, 41rem) 20rem;
      column-gap: var(--space-6);
    }

    .watching {
      --picture-height: clamp(8rem, 24dvh, 16rem);
    }

    .side {
      gap: var(--space-4);
    }

    .scores {
      padding: var(--space-3);
      border: var(--stroke);
      border-radius: var(--drawn-wide);
      background: var(--card);
      box-shadow: 3px 4px 0 var(--shadow);
    }

    h2 {
      display: block;
      padding-inline: var(--space-2);
      font-size: 1.6rem;
    }
  }

  @media (max-height: 30rem) {
    .game {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  /* A class reads this device from across the room. */
  @media (min-width: 78rem) {
    :global(html):has(.projected) {
      --page-width: 78rem;
      font-size: max(100%, min(1.25vw, 2.2dvh));
    }

    .projected {
      --picture-height: 27dvh;
      --headline-size: 2.3rem;
      --note-size: 1rem;
      --poll-size: 1.3rem;
      grid-template-columns: minmax(0, 52rem) 20rem;
    }

    .projected.watching {
      --picture-height: 32dvh;
      --largest-cell: 6rem;
    }
  }
</style>
