<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Avatar from '../players/Avatar.svelte';
  import type { Visit } from '../door/visit.svelte.ts';
  import { withoutCode } from '../streamer/streaming.svelte.ts';
  import { Claimant } from './claimant.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  const claimant = untrack(() => new Claimant(visit));

  $effect(() => untrack(() => claimant.watch()));
</script>

<div class="card stack">
  <div role="status">
    {#if claimant.asking}
      <p>{t.moving.asking(claimant.asking.name)}</p>
      {#if claimant.number}
        <p class="small">{t.moving.number} <b class="hand">{claimant.number}</b></p>
      {/if}
    {:else if claimant.problem}
      <p class="problem">{claimant.problem}</p>
    {:else}
      <p>{claimant.offline.length > 0 ? t.moving.who : t.moving.nobody}</p>
    {/if}
  </div>
  {#if !claimant.asking}
    {#each withoutCode(claimant.offline, visit.code) as player (player.seat)}
      <button class="button" onclick={() => claimant.ask(player)}>
        <Avatar seat={player.seat} /><bdi>{player.name}</bdi>
      </button>
    {/each}
    <p class="small">{t.moving.notListed}</p>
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
