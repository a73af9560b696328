<!-- @component Lets a viewer pick their drawing, which `chosenDrawing` remembers. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import { chosenDrawing, DRAWING_NAMES, type DrawingName } from './drawings.ts';

  /** `fixed` is the host's drawing for the whole room. The viewer's own choice is kept for later. */
  let { fixed }: { fixed?: DrawingName } = $props();

  const value = $derived(fixed ?? chosenDrawing.value);
</script>

<Choice
  legend={t.board.drawing}
  options={fixed ? [fixed] : DRAWING_NAMES}
  {value}
  name={(name) => t.board.drawings[name].name}
  about={fixed ? t.board.drawingFixed : t.board.drawings[value].about}
  disabled={fixed !== undefined}
  onchange={(name) => (chosenDrawing.value = name)}
/>
