<!-- @component The end of a homework and of each practice. A missed word is one to practise. -->
<script lang="ts">
  import type { RoundResult } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Message from '../../ui/Message.svelte';
  import type { Attempt } from './attempt.svelte.ts';

  interface Props {
    attempt: Attempt;
    results: RoundResult[];
    onnext: () => void;
  }

  let { attempt, results, onnext }: Props = $props();

  const { offered, solved: practised } = $derived(attempt.practice);
  const wordsThatWere = (wanted: RoundResult['outcome']): string[] =>
    results.filter(({ outcome }) => outcome === wanted).map(({ word }) => word);
  const solved = $derived(wordsThatWere('won'));
  const left = $derived(wordsThatWere('lost').filter((word) => !practised.includes(word)));
  const groups = $derived([
    ['solved', solved],
    ['practised', practised],
    ['left', left],
  ] as const);

  const cheer = $derived.by(() => {
    const { cheers } = t.homework;
    if (left.length === 0) return practised.length > 0 ? cheers.allInTheEnd : cheers.all;
    if (practised.length > 0) return cheers.better;
    return solved.length > 0 ? cheers.some : cheers.none;
  });
</script>

<div tabindex="-1" {@attach (element) => element.focus({ preventScroll: true })}>
  <Message title={t.homework.done(attempt.name)} text={cheer}>
    {#if offered > 0}
      <button
        class="button primary large"
        aria-busy={attempt.waiting.includes('rematch')}
        onclick={() => attempt.play({ type: 'rematch' })}
      >
        {t.homework.practise(offered)}
      </button>
    {/if}
    <div role="alert">
      {#if attempt.retrying}<p class="problem">{t.homework.offline}</p>{/if}
    </div>
    <div class="card stack">
      {#each groups.filter(([, words]) => words.length > 0) as [group, words] (group)}
        <section>
          <h2 class="small">{t.homework.groups[group]}</h2>
          <ul>
            {#each words as word (word)}
              <li class="hand {group}" lang={attempt.view?.settings.language} translate="no">
                <Icon name={group === 'left' ? 'pencil' : 'check'} />
                {word}
              </li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
    <p class="small">
      {#if solved.length > 0}
        {t.homework.solved(solved.length, results.length)} · {t.homework.points(attempt.score)}<br
        />
      {/if}
      {t.homework.handedIn}
    </p>
    <button class={['button', { 'primary large': offered === 0 }]} onclick={onnext}>
      {t.homework.nextPupil}
    </button>
  </Message>
</div>

<style>
  [role='alert']:empty {
    display: none;
  }

  h2 {
    margin-bottom: var(--space-1);
    font-family: var(--sans);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) var(--space-5);
  }

  li {
    font-size: var(--text-l);
  }

  li:not(.left) {
    color: var(--good);
  }
</style>
