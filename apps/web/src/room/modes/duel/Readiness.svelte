<!-- @component Who has set their word, and who is still choosing. -->
<script lang="ts">
  import { isGuesser } from '@forca/engine';
  import { t } from '../../../i18n/text.svelte.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Avatar from '../../players/Avatar.svelte';
  import type { RoundProps } from '../mode.ts';

  let { session, round, most }: RoundProps & { most: number } = $props();

  const { order, players } = $derived(session.view);
  const seats = $derived(order.filter((seat) => isGuesser(session.view, seat)));
  const isReady = (seat: string): boolean => round.duel?.ready.includes(seat) ?? false;
  // In a crowd, those who are awaited matter most.
  const shown = $derived(
    seats.length > most ? seats.filter((seat) => !isReady(seat)).slice(0, most) : seats,
  );
</script>

<ul class="row centred" aria-label={t.duel.readiness}>
  {#each shown as seat (seat)}
    {const ready = $derived(isReady(seat))}
    <li class={{ ready }}>
      <Avatar {seat} faded={!players[seat]?.online} />
      <bdi class="hand" translate="no">{session.nameOf(seat)}</bdi>
      <Icon name={ready ? 'check' : 'pencil'} />
      <span>{ready ? t.duel.ready : t.duel.notReady}</span>
    </li>
  {/each}
  {#if shown.length < seats.length}
    <li class="hand">{t.race.more(seats.length - shown.length)}</li>
  {/if}
</ul>

<style>
  ul {
    --avatar-size: 1.9em;
    --icon-size: 1.1em;
    gap: 0.4em;
    font-size: var(--readiness-size, var(--text-s));
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.15em 0.6em 0.15em 0.3em;
    border: 2px dashed var(--faint);
    border-radius: var(--drawn);
    background: var(--card);
    color: var(--soft);
  }

  .ready {
    border: 2px solid var(--good);
    background: var(--good-wash);
    color: var(--good);
  }

  bdi {
    font-size: 1.3em;
  }

  span {
    white-space: nowrap;
  }
</style>
