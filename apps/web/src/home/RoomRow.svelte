<script lang="ts">
  import { localDay } from '@forca/engine';
  import { holdSeat } from '../app/saved-seats.ts';
  import { roomPath, streaming, withoutCode } from '../app/streamer-mode.svelte.ts';
  import { currentLocale, t } from '../i18n/text.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { titleOf, isMyTurn, type MyRoom } from './my-room.ts';

  const DAY_MS = 86_400_000;

  let { room }: { room: MyRoom } = $props();
  let historyOpen = $state(false);

  const { seat, info } = $derived(room);

  const dayOf = (time: number): number => Date.parse(localDay(new Date(time))) / DAY_MS;

  const facts = $derived.by(() => {
    // A visit lies in the future if the clock has been set back since.
    const days = Math.min(0, dayOf(seat.visitedAt) - dayOf(Date.now()));
    const relative = new Intl.RelativeTimeFormat(currentLocale(), { numeric: 'auto' });
    const own = [t.rooms.as(withoutCode(seat.name, seat.code)), relative.format(days, 'day')];
    if (!info) return own;
    if (info.challenge) return [...own, t.rooms.finished(info.challenge.finished)];
    const [awaited, another] = info.awaited;
    const state = info.phase === 'lobby' || info.phase === 'finished' ? info.phase : 'playing';
    const waiting =
      awaited &&
      !another &&
      !isMyTurn(room) &&
      t.rooms.waitingFor(withoutCode(awaited.name, seat.code));
    return [...own, t.rooms.players(info.people), waiting || t.rooms.states[state]];
  });
</script>

<li class="card">
  <a class="hand" href={roomPath(seat.code)} onclick={() => holdSeat(seat)}>
    {titleOf(room)}
    {#if !streaming.value}<span class="small" translate="no">{seat.code}</span>{/if}
  </a>
  {#if !info?.challenge}<button class="button compact" onclick={() => (historyOpen = true)}>
      {t.rooms.history}
    </button>{/if}
  <p class="small">{facts.join(' · ')}</p>
  {#if historyOpen}
    <Dialog title={t.rooms.history} onclose={() => (historyOpen = false)}>
      <Lazy
        load={() => import('../ui/RoomHistory.svelte')}
        text={['podium']}
        props={{ code: seat.code }}
      />
    </Dialog>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-3) var(--space-4);
  }

  a {
    padding-block: var(--space-1);
    font-size: var(--text-l);
  }

  span {
    display: inline-block;
    letter-spacing: 0.08em;
  }

  p {
    grid-column: span 2;
  }
</style>
