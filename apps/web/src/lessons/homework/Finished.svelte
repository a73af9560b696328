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

  const solved = $derived(results.filter(({ outcome }) => outcome === 'won').length);
  const text = $derived(
    `${t.homework.solved(solved, results.length)} · ${t.homework.points(attempt.score)}`,
  );
</script>

<div tabindex="-1" {@attach (element) => element.focus({ preventScroll: true })}>
  <Message title={t.homework.done(attempt.name)} {text}>
    <ul class="card">
      {#each results as { id, word, outcome } (id)}
        {const won = $derived(outcome === 'won')}
        <li class={['hand', { won }]}>
          <Icon name={won ? 'check' : 'cross'} />
          {word}
          <span class="visually-hidden">{won ? t.homework.won : t.homework.lost}</span>
        </li>
      {/each}
    </ul>
    <p class="small">{t.homework.handedIn}</p>
    <button class="button primary large" onclick={onnext}>{t.homework.nextPupil}</button>
  </Message>
</div>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) var(--space-5);
    width: 100%;
  }

  li {
    color: var(--bad);
    font-size: var(--text-l);
  }

  .won {
    color: var(--good);
  }
</style>
