<!-- @component The field of a race, drawn as large as its number allows. -->
<script lang="ts">
  import type { RoundProps } from '../room/mode-pages.ts';
  import RoundClues from '../room/play/RoundClues.svelte';
  import Racers from '../room/race/Racers.svelte';

  const MOST_RACERS = 36;
  /** Up to so many racers, each is so many rem wide. */
  const WIDTHS = [
    [3, 11.5],
    [4, 9],
    [10, 7],
    [14, 5.2],
    [24, 4.55],
  ] as const;
  const NARROWEST = 4;

  let { session, round }: RoundProps = $props();

  const count = $derived(Object.keys(round.race?.racers ?? {}).length);
  const width = $derived(WIDTHS.find(([most]) => count <= most)?.[1] ?? NARROWEST);
</script>

<div class="scene" style:--racer-width="{width}rem">
  <div class="clues row centred"><RoundClues {session} {round} mayGuess={false} /></div>
  <Racers {session} {round} most={MOST_RACERS} />
</div>

<style>
  .scene {
    --racer-drawing: 62%;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
  }

  .clues {
    zoom: 1.3;
  }
</style>
