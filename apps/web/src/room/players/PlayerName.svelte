<!-- @component A player's avatar, name, roles and absence. -->
<script lang="ts">
  import type { SeatId } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Name from '../../ui/Name.svelte';
  import { isTeacher } from '../lobby/summary.ts';
  import type { RoomSession } from '../session.svelte.ts';
  import Avatar from './Avatar.svelte';

  let { session, seat, cut }: { session: RoomSession; seat: SeatId; cut?: boolean } = $props();

  const { players, host, round } = $derived(session.view);
  const level = $derived(players[seat]?.bot);
  const absence = $derived.by(() => {
    const player = players[seat];
    if (!player) return t.room.tags.left;
    return player.online ? player.away && t.room.tags.away : t.room.tags.offline;
  });
</script>

{#snippet role(icon: 'crown' | 'pencil' | 'bot' | 'check', name: string)}
  <span role="img" aria-label={name} title={name}><Icon name={icon} /></span>
{/snippet}

<Avatar {seat} faded={Boolean(absence)} />
<span class={['name', { cut }]}>
  <Name name={session.nameOf(seat)} {cut} />
  {#if session.isMe(seat)}<span class="small">({t.room.tags.you})</span>{/if}
  {#if level}{@render role('bot', 'bot')} <span class="small">{t.room.bots[level]}</span>{/if}
  {#if seat === host}{@render role('crown', t.room.tags.host)}{/if}
  {#if isTeacher(session.view, seat)}<span class="small">{t.room.tags.teacher}</span>{/if}
  {#if seat === round?.setter && !round.duel}{@render role('pencil', t.room.tags.setter)}{/if}
  {#if round?.solvers?.includes(seat)}
    {#if round.outcome === 'won' || round.outcome === 'lost'}
      <b>{@render role('check', t.room.tags.solved)}</b>
    {:else if !round.outcome && !session.isMe(seat)}
      <b class="small">{t.room.tags.hasIt}</b>
    {/if}
  {/if}
  {#if absence}<em class="small">{absence}</em>{/if}
</span>

<style>
  .name {
    --icon-size: 1rem;
    flex: 1;
    min-width: 0;
    color: var(--soft);
    line-height: 1.1;
  }

  .cut {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
  }

  .name :global(bdi) {
    font-size: var(--name-size, var(--text-l));
  }

  .name b {
    display: inline-block;
    color: var(--good);
    animation: pop 0.4s var(--spring);
  }

  .small {
    white-space: nowrap;
  }
</style>
