<!-- @component Each round's words, and how they went. -->
<script module lang="ts">
  import type { RoundResult, WordResult } from '@forca/engine';

  /** A round has one word, or one from each player. */
  export function wordsOf(result: RoundResult): WordResult[] {
    return result.words ?? [result];
  }
</script>

<script lang="ts" generics="Result extends RoundResult">
  import type { Snippet } from 'svelte';
  import { withoutCode } from '../app/streamer-mode.svelte.ts';
  import { terms } from '../board/terms.ts';
  import { t } from '../i18n/text.svelte.ts';
  import Icon from './Icon.svelte';

  const ICONS = { won: 'check', lost: 'cross', void: 'undo' } as const;

  interface Props {
    results: Result[];
    /** The room's, which streamer mode masks. */
    code: string;
    more?: Snippet<[Result]>;
  }
  let { results, code, more }: Props = $props();

  function summaryOf({ outcome, solver, setter, errors }: WordResult, cutOff?: true): string {
    if (cutOff && outcome === 'void') return t.results.cutOff;
    const solved = solver ? t.results.solved(solver, errors) : t.results.solvedUnnamed(errors);
    const ending = outcome === 'won' ? solved : t.results[outcome];
    return setter ? `${t.results.setBy(setter)} · ${ending}` : ending;
  }
</script>

<ol class="stack" aria-label={t.results.words}>
  {#each results as result (result.id)}
    {const words = $derived(wordsOf(result))}
    {#each words as played, index (index)}
      {const last = $derived(index === words.length - 1)}
      <li class={[played.outcome, { divided: last && words.length > 1 }]}>
        <Icon name={ICONS[played.outcome]} />
        <div>
          <b class="hand" lang={terms.language} translate="no" style:text-transform={terms.casing}>
            {withoutCode(played.word, code)}
          </b>
          <p class="small">{withoutCode(summaryOf(played, result.cutOff), code)}</p>
          {#if last}{@render more?.(result)}{/if}
        </div>
      </li>
    {/each}
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    color: var(--soft);
  }

  .divided:not(:last-child) {
    padding-bottom: var(--space-3);
    border-bottom: 1.5px dashed var(--faint);
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  .hand {
    color: inherit;
    font-size: 1.5rem;
    letter-spacing: 0.06em;
  }

  .void .hand {
    text-decoration: line-through;
  }
</style>
