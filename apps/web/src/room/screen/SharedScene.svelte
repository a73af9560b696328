<!-- @component The one drawing, and beside it the word between its clues and the letters that missed. -->
<script lang="ts">
  import Illustration from '../../board/Illustration.svelte';
  import MissedLetters from '../play/MissedLetters.svelte';
  import RoundClues from '../play/RoundClues.svelte';
  import { boardStatus, type SceneProps } from '../modes/mode.ts';

  let { session, round, children }: SceneProps = $props();
</script>

<div class="scene">
  <div class="picture">
    <Illustration errors={round.errors} status={boardStatus(session.view, round)} />
  </div>
  <div class="clues row centred"><RoundClues {session} {round} errors={round.errors} /></div>
  {@render children()}
  <div class="tried row centred"><MissedLetters {round} /></div>
</div>

<style>
  .scene {
    display: grid;
    grid-template: 1fr auto 1fr / 13rem minmax(0, 1fr);
    gap: var(--space-3) var(--space-2);
  }

  .picture {
    grid-row: span 3;
    align-self: center;
    height: 11.8rem;
  }

  .clues {
    --emoji-size: 4.5rem;
    align-content: end;
    column-gap: var(--space-4);
    zoom: 1.4;
  }

  .clues :global(.hint) {
    width: 100%;
  }

  .tried {
    --missed-size: 2.4rem;
    align-content: start;
    align-items: start;
    column-gap: var(--space-4);
    padding-top: var(--space-3);
  }

  @media (orientation: portrait) {
    .scene {
      grid-template: none / minmax(0, 1fr);
    }

    .picture {
      justify-self: center;
      height: 18rem;
    }
  }
</style>
