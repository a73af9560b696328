<script lang="ts">
  import { notices } from './notices.svelte.ts';
</script>

<div class="toasts" role="status">
  {#key notices.toast}
    {#if notices.toast}<p>{notices.toast.text}</p>{/if}
  {/key}
</div>
<div class="visually-hidden" role="log" aria-live="polite">
  {#each notices.spoken as line (line)}<p>{line.text}</p>{/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 10;
    inset: var(--space-2) var(--gutter) auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  .toasts p {
    padding: var(--space-2) var(--space-4);
    border-radius: var(--drawn);
    background: var(--text);
    box-shadow: 3px 4px 0 var(--shadow);
    color: var(--paper);
    font-weight: 600;
    animation: pop 0.25s var(--spring);
  }
</style>
