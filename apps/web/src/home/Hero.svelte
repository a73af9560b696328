<!-- @component The title, as a round that was won. -->
<script lang="ts">
  import { MAX_ERRORS } from '@forca/engine';
  import Gallows from '../board/drawings/Gallows.svelte';
  import { t } from '../i18n/text.svelte.ts';

  /** Leaves the height to what stands below it. */
  let { compact }: { compact: boolean } = $props();
</script>

<div class={['hero', { compact }]}>
  <svg class="doodle" viewBox="0 0 220 200" aria-hidden="true">
    <Gallows errors={0} status="won" lives={MAX_ERRORS} />
  </svg>
  <h1 aria-label="Forca" translate="no">
    {#each 'FORCA' as letter (letter)}<span>{letter}</span>{/each}
  </h1>
  <p class="hand">{t.home.tagline}</p>
</div>

<style>
  .hero {
    display: grid;
    justify-items: center;
    text-align: center;
  }

  svg {
    height: clamp(4.5rem, 50dvh - 16.5rem, 13rem);
    color: var(--ink);
    stroke-width: 3.2;
  }

  /* Whole at first paint: its strokes do not draw themselves. */
  svg :global(path) {
    animation: none;
  }

  h1 {
    display: flex;
    gap: 0.14em;
    font-size: clamp(3rem, 8.5dvh, 4.5rem);
    line-height: 1;
  }

  h1 > span {
    width: 0.72em;
    border-bottom: 0.06em solid;
    border-radius: 0 0 50% 30% / 0 0 4px 3px;
    rotate: -2deg;
  }

  h1 > span:nth-child(even) {
    rotate: 2deg;
  }

  p {
    margin-top: var(--space-3);
    font-size: var(--text-l);
    text-wrap: balance;
  }

  @media (max-width: 37.99rem) and (max-height: 46rem) {
    .hero {
      grid-template-columns: auto auto;
      align-items: center;
      justify-content: center;
      column-gap: var(--space-3);
    }

    p {
      grid-column: span 2;
      margin-top: var(--space-1);
      font-size: 1.1rem;
    }
  }

  .compact {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
  }

  .compact svg {
    height: clamp(3rem, 9dvh, 9rem);
  }

  .compact h1 {
    font-size: clamp(2.4rem, 6.5dvh, 5rem);
  }

  .compact p {
    display: none;
  }

  @media (min-width: 38rem) and (max-height: 30rem) {
    svg {
      height: 42dvh;
    }
  }

  @media (min-width: 56rem) and (min-height: 30.01rem) {
    svg {
      height: min(42dvh, 23rem);
    }

    h1 {
      font-size: 7rem;
    }

    p {
      margin-top: var(--space-5);
      font-size: 1.8rem;
    }

    .compact svg {
      height: min(22dvh, 11rem);
    }
  }
</style>
