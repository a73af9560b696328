<!-- @component A seat's doodled face. The lists differ in length, so that faces seldom repeat. -->
<script module lang="ts">
  const COLOURS = 8;
  const HAIR = [
    'M15 7l-2-5m7 4V1m5 6l2-5',
    'M6 16q10 0 15-9 4 8 13 9',
    'M9 11C2 4 13 0 15 6c1-7 10-7 10 0 3-6 13-1 6 5',
    'M20 6q-5-5 1-5t3 4',
    'M8 13L6 3l9 4m10 0l9-4-2 10',
  ];
  const EYES = [
    'M15 19v2m10-2v2',
    'M12 21q3-4 5 0m6 0q3-4 5 0',
    'M14 16a4 4 0 1 0 .1 0M26 16a4 4 0 1 0 .1 0M18 20h4',
    'M15 19v2m8-1h5',
  ];
  const MOUTHS = ['M14 27q6 6 12 0', 'M15 27h10q-1 5-5 5t-5-5', 'M16 29q6 2 10-3'];
</script>

<script lang="ts">
  import { seatNumber, type SeatId } from '@forca/engine';

  let { seat, faded = false }: { seat: SeatId; faded?: boolean } = $props();

  const index = $derived(seatNumber(seat) - 1);
  const own = (options: string[]): string | undefined => options[index % options.length];
</script>

<svg class={['doodle', { faded }]} viewBox="0 0 40 40" aria-hidden="true">
  <path d="M21 6C-1 5-1 38 20 38S42 6 19 6" style:fill="var(--crayon-{index % COLOURS})" />
  <path d={own(HAIR)} />
  <path class="features" d="{own(EYES)}{own(MOUTHS)}" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--avatar-size, 2.25rem);
    height: var(--avatar-size, 2.25rem);
    color: var(--ink);
    stroke-width: 1.8;
  }

  .features {
    stroke: var(--on-crayon);
  }

  .faded {
    filter: grayscale(1);
    opacity: 0.5;
  }
</style>
