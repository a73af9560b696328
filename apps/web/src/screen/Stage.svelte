<!-- @component A round: what is happening, the drawing and the word, and beside them the standings. -->
<script lang="ts">
  import type { ModeName } from '@forca/engine';
  import type { Component } from 'svelte';
  import Word from '../board/Word.svelte';
  import type { RoundProps } from '../room/mode-pages.svelte.ts';
  import Banner from '../room/play/Banner.svelte';
  import { boardStatus } from '../room/play/board-status.ts';
  import Choosing from '../room/play/Choosing.svelte';
  import Feed from '../room/play/Feed.svelte';
  import Poll from '../room/vote/Poll.svelte';
  import Leaders from './Leaders.svelte';
  import RaceScene from './RaceScene.svelte';
  import SharedScene from './SharedScene.svelte';

  interface Layout {
    Scene: Component<RoundProps>;
    Side?: Component<RoundProps>;
    /** How many rows of the scoreboard fit with `Side`. */
    leaders: number;
    /** Until the reveal the word is blank and the scores stand still, so the scene takes their room. */
    sprawls?: true;
  }

  const LAYOUTS: Record<ModeName, Layout> = {
    turns: { Scene: SharedScene, Side: Feed, leaders: 8 },
    race: { Scene: RaceScene, leaders: 12, sprawls: true },
    vote: { Scene: SharedScene, Side: Poll, leaders: 3 },
  };

  let { session, round }: RoundProps = $props();

  const { Scene, Side, leaders, sprawls } = $derived(LAYOUTS[round.mode]);
  const wide = $derived(sprawls && round.turn !== null);
</script>

<div class="stage">
  <div class={['play', { wide }]}>
    <Banner {session} {round} />
    {#key round.id}
      {#if session.view.phase === 'choosing'}
        <div class="choosing"><Choosing {session} {round} /></div>
      {:else}
        <Scene {session} {round} />
        <Word cells={round.board} status={boardStatus(round)} word={round.word} />
      {/if}
    {/key}
  </div>
  <div class="side stack">
    {#if !wide}<Leaders {session} most={leaders} />{/if}
    {#if Side}<Side {session} {round} />{/if}
  </div>
</div>

<style>
  .stage {
    display: flex;
    gap: var(--space-5);
  }

  .play {
    --largest-cell: 4.6rem;
    --headline-size: 2.3rem;
    --note-size: 1.05rem;
    --banner-face: 3.2rem;
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-3);
    min-width: 0;
  }

  .wide {
    --largest-cell: 1.7rem;
    gap: var(--space-1);
  }

  .choosing {
    --text-l: 2.2rem;
    align-self: center;
  }

  .side {
    --poll-size: 1.1rem;
    --turnout-size: 2em;
    width: 17rem;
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
      grid-template-rows: auto minmax(20rem, auto) auto;
    }

    .side {
      width: auto;
    }
  }
</style>
