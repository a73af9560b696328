<script lang="ts">
  import type { DrawingProps } from './drawings.ts';
  import Stroke from './Stroke.svelte';

  let { errors, status }: DrawingProps = $props();

  const HEAD = 'M152 46c-29-2-30 42-2 42 27 0 30-43-3-41';
  const HAIR = 'M139 50l-5-6m10 3l-3-7m19 9l5-6';
  const LIMBS = [
    'M150 88q3 22 0 44',
    'M151 99q-13 5-23 21l-5 1',
    'M151 99q14 5 23 21l5 1',
    'M150 132q-8 14-14 32l-8 1',
    'M150 132q9 14 14 32l8 1',
  ];
  const EYES = 'M143 64v3m15-3v3';
  const BROWS = 'M138 60l7-3m18 3l-7-3';
  /** By errors: the face grows more worried. */
  const FACES = [
    '',
    `${EYES}M143 75q8 7 15 0`,
    `${EYES}M144 77q7 2 13-1`,
    `${EYES}M139 58h6m11-1l6-1M145 78l11-1`,
    `${EYES}${BROWS}M143 79q2-4 5-1t5 0 5 0`,
    `${EYES}${BROWS}M150 74c-6 0-6 9 0 9s7-9 0-9`,
    `M139 66q4 4 8 0m7 0q4 4 8 0${BROWS}M144 80q6-7 13 0`,
  ];
</script>

<Stroke d="M8 189q45-4 98-1t106-1" />
<Stroke d="M40 187q2-85-1-168h12q-1 84 2 168" fill="var(--wood)" delay={0.1} />
<Stroke d="M52 60l37-33H76L52 48z" fill="var(--wood)" width={2.5} delay={0.35} />
<Stroke d="M28 16q70-3 140-1l-1 11q-68-1-138 2z" fill="var(--wood)" delay={0.25} />
<Stroke d="M46 74v22m1 34v14m-1 14v16M98 21h24M46 21h.5" width={1.3} delay={0.5} />
<g class="grass">
  <Stroke d="M22 186l-4-9m8 9v-12m4 12l4-8M190 185l-3-8m7 8l2-11m2 11l5-6" width={2} delay={0.5} />
</g>

{#if status === 'won'}
  <g class="swing">
    <Stroke d="M150 26q-1 8 0 16l-4 5m4-5l1 7m-1-7l5 4" width={2.5} />
  </g>
  <g class="free">
    <path
      d="M150 88q1 18 0 34m0-24q-20-2-32-22m32 22q21-2 32-22M150 122l-15 14 3 14-8 2m20-30l16 14-3 14 8 2"
    />
    <path class="head" d={HEAD} />
    <path class="face" d="{HAIR}M139 65q4-6 8 0m7 0q4-6 8 0M141 72h19c-2 13-17 13-19 0z" />
  </g>
  <g class="grass">
    <Stroke
      d="M96 80l-9-7m18-4l-3-11m-9 38H82M198 82l9-8m-18-4l4-11m8 38h11"
      width={2.5}
      delay={0.5}
    />
  </g>
{:else}
  <g class={{ swing: errors > 0 }}>
    <Stroke d="M150 26q-1 10 0 20" width={2.5} delay={0.55} />
    {#each LIMBS.slice(0, Math.max(errors - 1, 0)) as d (d)}<Stroke {d} />{/each}
    {#if errors > 0}
      <Stroke d={HEAD} fill="var(--marker)" />
      <Stroke d={HAIR} width={2} delay={0.3} />
      {#key errors}<Stroke d={FACES[errors] ?? ''} width={2.4} delay={0.15} />{/key}
    {/if}
    {#if errors > 3}
      <Stroke d="M179 54c-8 11-2 14 1 14s7-4-1-14z" fill="var(--crayon-1)" width={1.5} />
    {/if}
  </g>
{/if}

<style>
  .grass {
    stroke: var(--good);
  }

  .head {
    fill: var(--marker);
  }

  .face {
    stroke-width: 2.4;
  }

  .swing {
    transform-origin: 150px 26px;
    animation: swing 1.6s ease-in-out 3;
  }

  .free {
    translate: 0 34px;
    animation: jump 0.35s ease-in 9 alternate;
  }

  @keyframes swing {
    25% {
      rotate: 2.5deg;
    }
    75% {
      rotate: -2.5deg;
    }
  }

  @keyframes jump {
    from {
      translate: 0 10px;
    }
  }
</style>
