<!-- @component How everyone did, or is doing. The sender also sees their letters. -->
<script lang="ts">
  import { terms } from '../../../../board/terms.ts';
  import { t } from '../../../../i18n/text.svelte.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import Avatar from '../../../players/Avatar.svelte';
  import { glide } from '../../../players/glide.ts';
  import type { RoundProps } from '../../mode.ts';
  import { standingsOf, type Standing } from './standings.ts';
  import TriedLetters from './TriedLetters.svelte';

  const SHOWN_AT_FIRST = 12;

  let { session, round, showsLetters }: RoundProps & { showsLetters: boolean } = $props();
  let all = $state(false);

  const standings = $derived(standingsOf(round));
  const shown = $derived(
    standings.filter(({ seat }, index) => all || index < SHOWN_AT_FIRST || session.isMe(seat)),
  );

  function describe({ status, errors, found }: Standing): string {
    if (status === 'won') return t.challenge.solved(errors);
    if (status === 'lost') return t.challenge.missed;
    if (found + errors === 0) return t.challenge.notBegun;
    return `${t.race.found(found, round.race?.cells ?? 0)} · ${t.board.errorsLeft(terms.lives - errors)}`;
  }
</script>

<section class="card stack">
  <h2>{t.challenge.results}</h2>
  {#if standings.length === 0}
    <p class="small">
      {session.isMe(round.setter) ? t.challenge.nobody : t.challenge.join.finished(0)}
    </p>
  {:else}
    <ol aria-label={t.challenge.results}>
      {#each shown as standing, index (standing.seat)}
        {const { seat, status, place, points } = $derived(standing)}
        {const face = $derived(showsLetters ? session.view.you.boards?.[seat] : undefined)}
        <li class={[status, { mine: session.isMe(seat) }]} {@attach glide(index)}>
          <span class="place small">{place}</span>
          <Avatar {seat} />
          <div>
            <bdi class="hand" translate="no">{session.nameOf(seat)}</bdi>
            {#if session.isMe(seat)}<span class="small">({t.room.tags.you})</span>{/if}
            <p class="small">
              {#if status !== 'playing'}<Icon name={status === 'won' ? 'check' : 'cross'} />{/if}
              {describe(standing)}
            </p>
            {#if face?.tried.length}<TriedLetters {face} />{/if}
          </div>
          {#if points !== undefined}
            <span class="points hand">
              {points} <span class="visually-hidden">{t.room.points(points)}</span>
            </span>
          {/if}
        </li>
      {/each}
    </ol>
    {#if shown.length < standings.length}
      <button class="button compact" onclick={() => (all = true)}>
        {t.room.showAll(standings.length)}
      </button>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: var(--space-1);
    padding: var(--space-3);
  }

  li {
    --icon-size: 1em;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border-radius: var(--drawn);
  }

  .mine {
    background: var(--note);
  }

  .place {
    flex: none;
    min-width: 1ch;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  bdi {
    font-size: var(--text-l);
  }

  .won p {
    color: var(--good);
  }

  .lost p {
    color: var(--bad);
  }

  .points {
    flex: none;
    font-size: 1.6rem;
  }
</style>
