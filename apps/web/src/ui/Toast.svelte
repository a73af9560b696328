<!--
@component A place for the short message. A modal dialog dims and silences the page behind it, so it
has one of its own, and only the newest place is used.
-->
<script module lang="ts">
  let places: string[] = $state.raw([]);
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { notices } from './notices.svelte.ts';

  const id = $props.id();

  onMount(() => {
    places = [...places, id];
    return () => (places = places.filter((other) => other !== id));
  });
</script>

<div aria-live="polite" aria-atomic="true">
  {#key notices.toast}
    {#if notices.toast && places.at(-1) === id}<p>{notices.toast.text}</p>{/if}
  {/key}
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: var(--space-2) var(--gutter) auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  p {
    padding: var(--space-2) var(--space-4);
    border-radius: var(--drawn);
    background: var(--text);
    box-shadow: 3px 4px 0 var(--shadow);
    color: var(--paper);
    font-weight: 600;
    animation: pop 0.25s var(--spring);
  }
</style>
