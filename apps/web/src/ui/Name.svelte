<!--
@component A player's name. `cut` keeps it to one line, and spares the number that tells namesakes
apart.
-->
<script lang="ts">
  let { name, cut = false }: { name: string; cut?: boolean } = $props();

  const [start, number] = $derived(name.split(/(?= \d+$)/));
</script>

<bdi class={['hand', { cut }]} translate="no">
  {#if cut}<span>{start}</span>{number}{:else}{name}{/if}
</bdi>

<style>
  .cut {
    display: inline-flex;
    max-width: 100%;
    min-width: 0;
    white-space: pre;
  }

  /* The padding holds the descenders, which reach below a tight line. */
  span {
    margin-block: -0.25em;
    padding-block: 0.25em;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
