<!-- @component The play area of a round on one board, from the first turn to the reveal. -->
<script lang="ts">
  import { alphabetOf, type RoundView } from '@forca/engine';
  import { untrack } from 'svelte';
  import Board from '../../board/Board.svelte';
  import Keyboard from '../../board/Keyboard.svelte';
  import WordGuess from '../../board/WordGuess.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import AfterRound from './AfterRound.svelte';
  import { Guesser } from './guesser.svelte.ts';
  import OwnSecret from './OwnSecret.svelte';
  import RoundClues from './RoundClues.svelte';

  let { session, round }: { session: RoomSession; round: RoundView } = $props();

  const guesser = untrack(() => new Guesser(session));
  const { settings, you } = $derived(session.view);
  const status = $derived(round.outcome === 'void' ? undefined : (round.outcome ?? undefined));
</script>

<Board cells={round.board} errors={round.errors} {status} word={round.word}>
  {#snippet aside()}<RoundClues {session} {round} mayGuess={guesser.mayGuess} />{/snippet}
  {#if round.outcome}
    <AfterRound {session} {round} />
  {:else if you.word}
    <OwnSecret word={you.word} />
  {:else}
    <WordGuess
      disabled={round.out.includes(you.seat ?? '')}
      waiting={!guesser.mayGuess}
      onguess={(word) => guesser.word(word)}
    />
  {/if}
  <Keyboard
    alphabet={alphabetOf(settings.language, settings.accents)}
    cells={round.board}
    tried={round.tried}
    pending={guesser.pending}
    disabled={!guesser.mayGuess}
    onguess={(key) => guesser.letter(key)}
  />
</Board>
