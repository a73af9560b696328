<!-- @component A round: what is happening, the drawing and the word, and beside them the standings. -->
<script lang="ts">
  import { modeOf, RULE_SETS } from '@forca/engine';
  import Word from '../../board/Word.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { boardStatus, everyoneSets, type RoundProps, type ScreenLayout } from '../modes/mode.ts';
  import { loadModePage, modePages } from '../modes/registry.svelte.ts';
  import Banner from '../play/Banner.svelte';
  import Choosing from '../play/Choosing.svelte';
  import Par from '../play/Par.svelte';
  import { STEPS } from '../results/leaders.ts';
  import Leaders from './Leaders.svelte';

  let { session, round }: RoundProps = $props();

  const layout = $derived(modePages[modeOf(round)]?.screen);
  const wide = $derived(layout?.wide && round.turn !== null);
  /** The line about par takes the place of two rows. */
  const leadersIn = ({ leaders }: ScreenLayout): number =>
    round.outcome && RULE_SETS[session.view.settings.rules].paysPar
      ? Math.max(STEPS, leaders - 2)
      : leaders;
  const loadScene: ScreenLayout['loadScene'] = async () =>
    (await loadModePage(modeOf(round))).screen.loadScene();
</script>

{#snippet word()}
  <Word
    cells={round.board}
    status={boardStatus(session.view, round)}
    word={session.mask(round.word)}
  />
{/snippet}

<div class="stage">
  <div class="play">
    <Banner {session} {round} />
    {#key round.id}
      {#if session.view.phase === 'choosing' && !everyoneSets(round)}
        <div class="choosing"><Choosing {session} {round} /></div>
      {:else}
        <Lazy load={loadScene} props={{ session, round, children: word }} />
      {/if}
    {/key}
  </div>
  <div class="side stack">
    <Par {session} {round} />
    {#if layout && !wide}<Leaders {session} most={leadersIn(layout)} />{/if}
    {#if layout?.Side}<layout.Side {session} {round} />{/if}
  </div>
</div>

<style>
  .stage {
    display: flex;
    gap: var(--space-4);
  }

  .play {
    --largest-cell: 4.6rem;
    --headline-size: 2rem;
    --note-size: 1.05rem;
    --banner-face: 3.2rem;
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    min-width: 0;
  }

  .choosing {
    --text-l: 2.2rem;
    align-self: center;
  }

  .side {
    --par-size: 1.6rem;
    --poll-size: 1.1rem;
    --turnout-size: 2em;
    width: 15.5rem;
    overflow: hidden;
    padding: 0 4px 4px 0;
  }

  .side:not(:has(:global(h2))) {
    --poll-size: 1.4rem;
    --turnout-size: 1.6em;
  }

  .side:not(:has(:global(*))) {
    display: none;
  }

  @media (orientation: portrait) {
    .stage {
      flex-direction: column;
    }

    .play {
      grid-template-rows: auto minmax(20rem, auto);
    }

    .side {
      width: auto;
    }
  }
</style>
