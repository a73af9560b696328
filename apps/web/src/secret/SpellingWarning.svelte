<!-- @component The spelling check's warning. Its suggestions would give a hidden word away. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte.ts';

  interface Props {
    suggestions: string[];
    /** What going on with the word would mean. */
    cost: string;
    hidden: boolean;
    /** Without it, the best suggestion is offered unseen. */
    onshow?: () => void;
    oncorrect: (word: string) => void;
  }

  let { suggestions, cost, hidden, onshow, oncorrect }: Props = $props();
</script>

<div class="stack" role="alert">
  <p><b>{t.secret.unknown}</b> {cost}</p>
  {#if suggestions.length > 0}
    <p class="row">
      {#if hidden && onshow}
        <button type="button" class="button compact" onclick={onshow}>
          {t.secret.showSuggestions}
        </button>
      {:else if hidden}
        <button
          type="button"
          class="button compact primary"
          onclick={() => oncorrect(suggestions[0] ?? '')}
        >
          {t.secret.useSuggestion}
        </button>
      {:else}
        {#each suggestions as word, index (word)}
          <button
            type="button"
            class={['button compact', { primary: index === 0 }]}
            translate="no"
            onclick={() => oncorrect(word)}
          >
            {index === 0 ? t.secret.didYouMean(word) : word}
          </button>
        {/each}
      {/if}
    </p>
  {/if}
</div>

<style>
  div {
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--drawn);
    background: var(--marker);
    font-size: var(--text-s);
    animation: pop 0.2s ease-out;
  }

  button {
    overflow-wrap: anywhere;
  }
</style>
