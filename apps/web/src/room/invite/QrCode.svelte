<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../../i18n/text.svelte.ts';

  let { url, label }: { url: string; label?: string } = $props();

  const { size, data } = $derived(encode(url, { border: 2 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg
  viewBox="0 0 {size} {size}"
  role="img"
  aria-label={label ?? t.lobby.qr}
  shape-rendering="crispEdges"
>
  <path d={squares} />
</svg>

<style>
  /* Dark on white in both themes, since many cameras cannot read the reverse. */
  svg {
    display: block;
    border-radius: 6px;
    background: white;
    fill: var(--on-crayon);
  }
</style>
