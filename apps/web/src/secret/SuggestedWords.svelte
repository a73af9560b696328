<!-- @component A few words of the bank to tap, each with what it would earn where it earns anything. -->
<script lang="ts">
  import type { Entry } from '@forca/engine';
  import { untrack } from 'svelte';
  import { explain, t } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import type { SecretWriter } from './secret-writer.svelte.ts';
  import Worth, { type Rater } from './Worth.svelte';

  const COUNT = 3;

  let { writer, rater }: { writer: SecretWriter; rater?: Rater } = $props();
  let entries: Entry[] = $state.raw([]);

  async function draw(): Promise<void> {
    entries = await writer.drawEntries(COUNT);
  }

  // Nobody asked for the first three, so nobody is told if they fail.
  untrack(draw).catch(() => {});
</script>

<div class="row" role="group" aria-label={t.secret.suggested}>
  {#each entries as entry (entry)}
    <button type="button" class="button compact" onclick={() => writer.take(entry)}>
      <span translate="no">{entry.word}</span>
      {#if rater?.ratesSuggestions}<Worth
          {rater}
          language={writer.target.language}
          word={entry.word}
          brief
        />{/if}
    </button>
  {/each}
  <button
    type="button"
    class="icon-button"
    aria-label={t.secret.otherWords}
    title={t.secret.otherWords}
    onclick={() => draw().catch(() => notices.show(explain({ code: 'offline' })))}
  >
    <Icon name="undo" />
  </button>
</div>

<style>
  div {
    gap: var(--space-1);
  }

  .button.compact {
    padding-inline: var(--space-2);
    border-width: 1.5px;
    box-shadow: none;
  }
</style>
