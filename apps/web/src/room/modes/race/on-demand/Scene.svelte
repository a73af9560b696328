<!-- @component The racers, drawn as large as its number allows. The reveal keeps the best. -->
<script lang="ts">
  import RoundClues from '../../../play/RoundClues.svelte';
  import type { SceneProps } from '../../mode.ts';
  import Racers from '../Racers.svelte';

  /** Up to `most` racers fit at `width` rem each. */
  const CROWD = { most: 36, width: 4.4 };
  const FITS = [
    { most: 4, width: 13 },
    { most: 6, width: 9 },
    { most: 14, width: 7.5 },
    { most: 20, width: 5.4 },
  ];
  const AT_REVEAL = { most: 5, width: 7.2 };

  let { session, round, children }: SceneProps = $props();

  const count = $derived(Object.keys(round.race?.racers ?? {}).length);
  const { most, width } = $derived(
    round.outcome ? AT_REVEAL : (FITS.find(({ most }) => count <= most) ?? CROWD),
  );
</script>

<div class={['scene', { crowded: count > 6 && !round.outcome }]} style:--racer-width="{width}rem">
  <div class="clues row centred"><RoundClues {session} {round} /></div>
  {@render children()}
  <Racers {session} {round} {most} />
</div>

<style>
  .scene {
    --racer-drawing: 78%;
    --largest-cell: 3.6rem;
    display: flex;
    flex-direction: column;
    justify-content: safe center;
    gap: var(--space-4);
  }

  .crowded {
    --largest-cell: 2.4rem;
    gap: var(--space-2);
  }

  .clues {
    zoom: 1.3;
  }
</style>
