<!-- @component A room's finished rounds across all its games, the latest first. -->
<script lang="ts">
  import { fetchHistory } from '@forca/client';
  import { untrack } from 'svelte';
  import { urlOf } from '../app/address.ts';
  import { withoutCode } from '../app/streamer-mode.svelte.ts';
  import { explain, t } from '../i18n/text.svelte.ts';
  import Points from './Points.svelte';
  import Results from './Results.svelte';

  let { code }: { code: string } = $props();

  const answer = untrack(() => fetchHistory(urlOf('.'), code));
</script>

{#await answer then history}
  {#if !history.ok}
    <p class="problem" role="alert">{explain(history)}</p>
  {:else if history.value.rounds.length === 0}
    <p>{t.results.noRounds}</p>
  {:else}
    <Results results={[...history.value.rounds].reverse()} {code}>
      {#snippet more({ points: earners })}
        <p class="row small">
          {#each earners as { name, points }, index (index)}
            <span><bdi translate="no">{withoutCode(name, code)}</bdi> <Points {points} /></span>
          {/each}
        </p>
      {/snippet}
    </Results>
  {/if}
{/await}

<style>
  .row {
    gap: 0 var(--space-3);
  }
</style>
