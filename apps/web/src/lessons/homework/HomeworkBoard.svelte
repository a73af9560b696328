<script lang="ts">
  import { hintOfferOf, type RoundView, type View } from '@forca/engine';
  import Board from '../../board/Board.svelte';
  import Clues from '../../board/Clues.svelte';
  import HearButton from '../../board/HearButton.svelte';
  import Keyboard from '../../board/Keyboard.svelte';
  import LifelineWait from '../../board/LifelineWait.svelte';
  import { followTerms, terms } from '../../board/terms.ts';
  import WordGuess from '../../board/WordGuess.svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import type { Attempt } from './attempt.svelte.ts';

  interface Props {
    attempt: Attempt;
    view: View;
    round: RoundView;
    onbreak: () => void;
  }

  let { attempt, view, round, onbreak }: Props = $props();
  let heading: HTMLElement;
  let nextButton: HTMLElement | undefined = $state();

  followTerms(() => view.settings);
  const status = $derived(round.outcome === 'void' ? 'lost' : (round.outcome ?? 'playing'));
  const over = $derived(status !== 'playing');
  const progress = $derived(attempt.practice.running ? t.homework.practising : t.homework.progress);
  const offer = $derived(hintOfferOf(view));
  const misspelt = $derived(
    round.feed.flatMap((move) => (move.kind === 'word' && move.verdict !== 'hit' ? move.text : [])),
  );

  // The control that moved the homework on is gone or disabled, and would take the focus along.
  $effect(() => (nextButton ?? heading).focus({ preventScroll: true }));

  function buyHint(): void {
    heading.focus({ preventScroll: true });
    void attempt.play({ type: 'hint' });
  }
</script>

<div class="sheet">
  <header>
    <h1 tabindex="-1" bind:this={heading}>
      {progress(round.number, view.rounds)} <span>· {attempt.name}</span>
    </h1>
    <button class="button compact" onclick={onbreak}>
      <Icon name="pause" />{t.homework.pause}
    </button>
  </header>
  <div role="alert">
    {#if attempt.retrying}<p class="problem">{t.homework.offline}</p>{/if}
  </div>
  <Board cells={round.board} errors={round.errors} {status} word={round.word}>
    {#snippet aside()}
      {#if status === 'playing'}
        <Clues errors={round.errors} details={round}>
          <div class="row">
            <p class="hand score">{t.homework.points(attempt.score)}</p>
            {#if offer?.errorsToGo}
              <LifelineWait errorsToGo={offer.errorsToGo} />
            {:else if offer}
              <button class="button compact" onclick={buyHint}>
                <Icon name="bulb" />{offer.price === null
                  ? t.board.lifeline
                  : `${t.board.hint} −${offer.price}`}
              </button>
            {/if}
          </div>
        </Clues>
      {:else}
        <h2 class="outcome {status}">
          <Icon name={status === 'won' ? 'check' : 'cross'} />
          {t.homework[status]}
        </h2>
        <div class="row">
          {#if round.picture}<span class="emoji">{round.picture}</span>{/if}
          <HearButton word={round.word} />
        </div>
        {#if round.hint !== round.picture}<p class="small">{round.hint}</p>{/if}
        <button
          class="button primary"
          bind:this={nextButton}
          aria-busy={attempt.waiting.includes('next')}
          onclick={() => attempt.play({ type: 'next' })}
        >
          {round.number < view.rounds ? t.homework.nextWord : t.homework.finish}
        </button>
      {/if}
    {/snippet}
    {#key round.id}
      <WordGuess disabled={over} onguess={(word) => attempt.play({ type: 'guessWord', word })} />
    {/key}
    <Keyboard
      cells={round.board}
      tried={round.tried}
      almost={round.almost}
      pending={attempt.waiting[0]}
      disabled={over}
      onguess={(letter) => attempt.play({ type: 'guessLetter', letter })}
    />
    {#if misspelt.length > 0}
      <p class="small centred">{t.homework.tried}: {terms.write(misspelt.join(', '))}</p>
    {/if}
  </Board>
</div>

<style>
  .sheet {
    max-width: 42rem;
    margin-inline: auto;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin-bottom: clamp(0.25rem, 1.5dvh, 1rem);
  }

  h1 {
    overflow: hidden;
    font-size: clamp(1.2rem, 3.2dvh, 1.9rem);
    text-overflow: ellipsis;
    text-wrap: nowrap;
  }

  h1 span {
    color: var(--soft);
  }

  header button {
    flex: none;
  }

  .score,
  .outcome {
    font-size: clamp(1.15rem, 3dvh, 1.6rem);
  }

  .emoji {
    font-size: clamp(1.8rem, 6dvh, 4rem);
    line-height: 1.1;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  @media (max-height: 30rem) {
    .sheet {
      max-width: none;
    }
  }
</style>
