<!-- @component The board that this viewer plays or follows, from the first guess to the reveal. -->
<script lang="ts">
  import { alphabetOf, type BoardStatus } from '@forca/engine';
  import { untrack } from 'svelte';
  import Board from '../../board/Board.svelte';
  import Keyboard from '../../board/Keyboard.svelte';
  import WordGuess from '../../board/WordGuess.svelte';
  import type { RoundProps } from '../mode-pages.svelte.ts';
  import AfterRound from './AfterRound.svelte';
  import { boardStatus } from './board-status.ts';
  import { Guesser } from './guesser.svelte.ts';
  import OwnSecret from './OwnSecret.svelte';
  import RoundClues from './RoundClues.svelte';

  interface Props extends RoundProps {
    /** Of a private board, which ends apart from the round. */
    status?: BoardStatus;
    /** See `Keyboard`. */
    chosen?: string | null;
    wordPrompt?: string;
  }

  let { session, round, status, chosen, wordPrompt }: Props = $props();

  const guesser = untrack(() => new Guesser(session));
  const { settings, you } = $derived(session.view);
</script>

{#snippet secret()}
  {#if you.word && !round.outcome}<OwnSecret word={you.word} hint={you.peekHint ?? you.hint} />{/if}
{/snippet}

<Board
  cells={round.board}
  errors={round.errors}
  status={status ?? boardStatus(round)}
  word={round.word}
>
  {#snippet aside()}<RoundClues {session} {round} mayGuess={guesser.mayGuess} />{/snippet}
  {#if round.outcome}
    <AfterRound {session} {round} />
  {:else if guesser.plays}
    <WordGuess
      disabled={you.wordTried || (round.out.includes(you.seat ?? '') && !you.playsFor)}
      waiting={!guesser.mayGuess}
      prompt={wordPrompt}
      onguess={(word) => guesser.word(word)}
    />
  {:else}
    {@render secret()}
  {/if}
  <Keyboard
    alphabet={alphabetOf(settings.language, settings.accents)}
    cells={round.board}
    tried={round.tried}
    almost={round.almost}
    pending={guesser.pending}
    {chosen}
    disabled={!guesser.mayGuess}
    onguess={(key) => guesser.letter(key)}
  />
  {#if guesser.plays}{@render secret()}{/if}
</Board>
