<!-- @component The viewer's own board, then their rival's on their word, then every word. -->
<script lang="ts">
  import Board from '../../../board/Board.svelte';
  import Clues from '../../../board/Clues.svelte';
  import { terms } from '../../../board/terms.ts';
  import { t } from '../../../i18n/text.svelte.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import MissedLetters from '../../play/MissedLetters.svelte';
  import RoundBoard from '../../play/RoundBoard.svelte';
  import RoundClues from '../../play/RoundClues.svelte';
  import Watching from '../../play/Watching.svelte';
  import type { RoundProps } from '../mode.ts';
  import DuelChoosing from './DuelChoosing.svelte';
  import { ownPairing, pairingsOf, rivalLine, rivalOf } from './pairings.ts';

  let { session, round }: RoundProps = $props();

  const own = $derived(ownPairing(session, round));
  const rival = $derived(rivalOf(session, round));
  const pairings = $derived.by(() => {
    const all = pairingsOf(round);
    const mine = all.filter(({ guesser, setter }) => session.isMe(guesser) || session.isMe(setter));
    return [...new Set([...mine, ...all])];
  });
</script>

{#snippet cards(layout: 'row' | 'upright')}
  <Lazy
    load={() => import('./on-demand/PairingCards.svelte')}
    props={{ session, pairings, layout, explained: true }}
  />
{/snippet}

{#if session.view.phase === 'choosing'}
  <DuelChoosing {session} {round} />
{:else if !own}
  {@render cards(round.outcome ? 'row' : 'upright')}
  <Watching {session} {round} peeks={false} />
{:else if round.outcome}
  <Board
    cells={round.board}
    errors={round.errors}
    status={own.status}
    word={session.mask(own.word)}
  >
    {#snippet aside()}<RoundClues {session} {round} errors={round.errors} />{/snippet}
    <Watching {session} {round} peeks={false}>
      {@render cards('row')}
    </Watching>
  </Board>
{:else if own.status !== 'playing' && rival}
  <section class="stack" aria-label={t.duel.yourWord}>
    <h2 class="centred">{rivalLine(session, rival)}</h2>
    <Board cells={rival.face.board} errors={rival.errors} status={rival.status}>
      {#snippet aside()}
        <Clues errors={rival.errors} details={{}} />
        <MissedLetters round={{ ...round, almost: undefined, ...rival.face }} />
      {/snippet}
      <Watching {session} {round} peeks>
        <p class="small centred">
          {#if own.status === 'won'}
            {t.duel.youFound}
            <b
              class="hand"
              lang={terms.language}
              translate="no"
              style:text-transform={terms.casing}
            >
              {session.mask(round.board.join(''))}
            </b>
          {:else}
            {t.duel.shownLater}
          {/if}
        </p>
      </Watching>
    </Board>
  </section>
{:else}
  <RoundBoard {session} {round} status={own.status} />
{/if}

<style>
  section {
    --missed-size: 1.4rem;
    gap: var(--space-2);
  }

  h2 {
    font-size: clamp(1.2rem, 6vw, 1.6rem);
  }

  b {
    color: var(--good);
    font-size: var(--text-l);
    letter-spacing: 0.06em;
  }
</style>
