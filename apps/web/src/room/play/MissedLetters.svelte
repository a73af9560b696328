<!-- @component The letters that missed, where there are no keys to show them. -->
<script lang="ts">
  import { keysOf, type RoundView } from '@forca/engine';
  import { terms } from '../../board/terms.ts';
  import { t } from '../../i18n/text.svelte.ts';

  let { round }: { round: RoundView } = $props();

  const missed = $derived.by(() => {
    const found = keysOf(round.board, terms.alphabet);
    return round.tried.filter((key) => !found.includes(key) && !round.almost?.includes(key));
  });
</script>

{#snippet letters(title: string, keys: string[], almost = false)}
  {#if keys.length > 0}
    <div>
      <p class="small">{title}</p>
      <ul class={['row', { almost }]} aria-label={title}>
        {#each keys as key (key)}<li class="hand" translate="no">{terms.write(key)}</li>{/each}
      </ul>
    </div>
  {/if}
{/snippet}

{@render letters(t.screen.wrongLetters, missed)}
{@render letters(t.screen.almost, round.almost ?? [], true)}

<style>
  div {
    justify-content: inherit;
  }

  ul {
    justify-content: inherit;
    gap: var(--space-1);
  }

  li {
    width: 1.2em;
    border-radius: var(--drawn);
    background: var(--bad-wash);
    color: var(--bad);
    font-size: var(--missed-size, 1.9rem);
    text-align: center;
    animation: pop 0.3s var(--spring);
  }

  .almost li {
    background: var(--marker);
    color: var(--text);
  }
</style>
