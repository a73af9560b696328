<script lang="ts">
  import { untrack } from 'svelte';
  import { withoutCode } from '../../../app/streamer-mode.svelte.ts';
  import { t } from '../../../i18n/text.svelte.ts';
  import Avatar from '../../players/Avatar.svelte';
  import type { Visit } from '../visit.svelte.ts';
  import { SeatClaim } from './seat-claim.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  const claim = untrack(() => new SeatClaim(visit));

  $effect(() => untrack(() => claim.watch()));
</script>

<div class="card stack">
  <div role="status">
    {#if claim.asking}
      <p>{t.seatTransfer.asking(withoutCode(claim.asking.name, visit.code))}</p>
      {#if claim.number}
        <p class="small">{t.seatTransfer.number} <b class="hand">{claim.number}</b></p>
      {/if}
    {:else if claim.problem}
      <p class="problem">{claim.problem}</p>
    {:else}
      <p>{claim.offline.length > 0 ? t.seatTransfer.who : t.seatTransfer.nobody}</p>
    {/if}
  </div>
  {#if !claim.asking}
    {#each claim.offline as player (player.seat)}
      <button class="button" onclick={() => claim.ask(player)}>
        <Avatar seat={player.seat} /><bdi translate="no">
          {withoutCode(player.name, visit.code)}
        </bdi>
      </button>
    {/each}
    <p class="small">{t.seatTransfer.notListed}</p>
  {/if}
</div>

<style>
  b {
    display: block;
    font-size: 3.5rem;
  }

  button {
    --avatar-size: 1.8rem;
    overflow-wrap: anywhere;
  }
</style>
