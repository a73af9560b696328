<script lang="ts">
  import { almostKeys } from '@forca/engine';
  import Board from '../board/Board.svelte';
  import Clues from '../board/Clues.svelte';
  import Keyboard from '../board/Keyboard.svelte';
  import { followTerms, terms } from '../board/terms.ts';
  import WordGuess from '../board/WordGuess.svelte';
  import { t } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { kindName } from './kind-name.ts';
  import Outcome from './Outcome.svelte';
  import type { Solo } from './solo.svelte.ts';

  let { solo }: { solo: Solo } = $props();
  let score: HTMLElement | undefined = $state();

  const game = $derived(solo.games.current);
  const over = $derived(game !== undefined && game.status !== 'playing');
  const disabled = $derived(!game || over || solo.reloading);
  const kind = $derived(game && kindName(game, solo.games.today));
  const ofAnotherDay = $derived(game?.day !== undefined && game.day !== solo.games.today);
  const cells = $derived(game?.cells ?? []);
  const tried = $derived(game?.tried ?? []);
  const guesses = $derived([...tried, ...(game?.triedWords ?? [])]);

  followTerms(
    () => game ?? { language: solo.options.language.value, accents: solo.options.accents.value },
  );

  function buyHint(): void {
    // The button is about to go, and the focus would go with it.
    score?.focus({ preventScroll: true });
    solo.buyHint();
  }
</script>

<Board
  {cells}
  errors={game?.errors ?? 0}
  status={game?.status}
  word={over ? game?.word : undefined}
>
  {#snippet aside()}
    {#if ofAnotherDay}<p class="small"><b>{kind}</b></p>{/if}
    {#if !game}
      <p class="hand invitation">{t.solo.invitation}</p>
    {:else if over}
      <Outcome {game} {solo} />
    {:else}
      <Clues errors={game.errors} details={game.details}>
        <div class="row">
          <p class="hand score" tabindex="-1" bind:this={score}>{t.solo.points(game.score)}</p>
          {#if game.hintPrice}
            <button
              class="button compact"
              aria-label={t.solo.buyHint(game.hintPrice)}
              onclick={buyHint}
            >
              <Icon name="bulb" />{t.board.hint} −{game.hintPrice}
            </button>
          {/if}
        </div>
      </Clues>
    {/if}
  {/snippet}
  {#key game?.word}<WordGuess {disabled} onguess={(text) => solo.guess(text)} />{/key}
  <Keyboard
    {cells}
    {tried}
    almost={game && almostKeys(game, tried)}
    {disabled}
    onguess={(key) => solo.guess(key)}
  />
  <p class="small tried">
    {#if kind && !ofAnotherDay}<b>{kind}.</b>{/if}
    {#if guesses.length > 0}{t.solo.tried}: {terms.write(guesses.join(', '))}{/if}
  </p>
</Board>

<style>
  .invitation {
    font-size: clamp(1.15rem, 3dvh, 1.8rem);
    rotate: -2deg;
  }

  .row {
    row-gap: var(--space-1);
  }

  .score {
    font-size: clamp(1.15rem, 3dvh, 1.6rem);
  }

  .tried {
    min-height: 1.4em;
    text-align: center;
  }
</style>
