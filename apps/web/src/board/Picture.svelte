<!-- @component The drawing that counts the errors. It fills the height of its parent. -->
<script lang="ts">
  import type { BoardStatus } from '@forca/engine';
  import { t } from '../i18n/text.svelte.ts';
  import { DRAWINGS, type DrawingName } from './drawings/drawings.ts';

  interface Props {
    errors: number;
    status?: BoardStatus;
    drawing?: DrawingName;
  }

  let { errors, status = 'playing', drawing = 'gallows' }: Props = $props();

  const Drawing = $derived(DRAWINGS[drawing]);
  const wording = $derived(t.board.drawings[drawing]);
</script>

<svg
  class="doodle"
  viewBox="0 0 220 200"
  role="img"
  aria-label={status === 'playing' ? wording.playing(errors) : wording[status]}
  data-test="game-image"
  data-errors={errors}
>
  <Drawing {errors} {status} />
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
    height: 100%;
    aspect-ratio: 1.1;
    color: var(--ink);
    stroke-width: 3.2;
  }
</style>
