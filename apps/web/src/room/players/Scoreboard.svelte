<script lang="ts">
  import { seatNumber, standingsOf } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import Points from '../../ui/Points.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import { glide } from './glide.ts';
  import PlayerName from './PlayerName.svelte';

  const LEADERS = 8;

  /** `most` cuts the list for good, and each row to a line, on a display that nobody can tap. */
  let { session, most }: { session: RoomSession; most?: number } = $props();
  let whole = $state(false);

  const round = $derived(session.view.round);
  const { ranking } = $derived(session.view.settings);
  // With no public ranking, players see their own points, and teams' stay in seat order.
  const standings = $derived(
    ranking
      ? standingsOf(session.view)
      : standingsOf(session.view)
          .filter(({ seat }) => session.showsPointsOf(seat))
          .sort((one, other) => seatNumber(one.seat) - seatNumber(other.seat)),
  );
  const shown = $derived(
    standings.filter(({ seat }, index) => whole || index < (most ?? LEADERS) || session.isMe(seat)),
  );
</script>

<ol aria-label={t.room.scoreboard}>
  {#each shown as { seat, place, score }, index (seat)}
    <li aria-current={seat === round?.turn?.seat} {@attach glide(index)}>
      {#if ranking}<span class="place small">{place}</span>{/if}
      <PlayerName {session} {seat} cut={most !== undefined} />
      <Points points={round?.points?.[seat]} />
      {#key score}<span class="score hand">{score}</span>{/key}
      <span class="visually-hidden">{t.room.points(score)}</span>
    </li>
  {/each}
</ol>
{#if !most && shown.length < standings.length}
  <button class="button compact" onclick={() => (whole = true)}>
    {t.room.showAll(standings.length)}
  </button>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--drawn);
    transition: background 0.3s;
  }

  [aria-current='true'] {
    background: var(--marker);
  }

  .place,
  .score {
    white-space: nowrap;
  }

  /* The rule parts it from a name that ends in a number. */
  .score {
    padding-left: 0.3em;
    border-left: 1px solid var(--faint);
    font-size: calc(var(--name-size, var(--text-l)) * 1.2);
    animation: pop 0.4s var(--spring);
  }

  @media (max-width: 55.99rem) {
    ol {
      --avatar-size: 1.7rem;
      --name-size: 1.1rem;
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: var(--space-1);
    }

    li {
      gap: 0.35rem;
      padding-block: 2px;
      outline: 1px solid var(--faint);
      outline-offset: -1px;
      background: var(--card);
    }

    .place {
      display: none;
    }
  }
</style>
