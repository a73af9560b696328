<!-- @component What comes after the reveal, and the host's way to get there sooner. -->
<script lang="ts">
  import type { RoundView } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import type { RoomSession } from '../session.svelte.ts';

  let { session, round }: { session: RoomSession; round: RoundView } = $props();
  let sent = $state(false);

  const last = $derived(round.number >= session.view.rounds && round.outcome !== 'void');

  async function next(): Promise<void> {
    if (sent) return;
    sent = true;
    sent = await session.send({ type: 'next' });
  }
</script>

<div class="row centred">
  {#if session.isHost}
    <button class="button compact primary" aria-busy={sent} onclick={next}>
      {last ? t.room.toPodium : t.room.nextRound}
    </button>
  {:else}
    <p class="hand">{last ? t.room.podiumSoon : t.room.nextSoon}</p>
  {/if}
</div>

<style>
  div {
    align-items: stretch;
    height: clamp(2.25rem, 5.3dvh, 2.9rem);
  }

  button {
    min-width: 12rem;
    font-size: var(--text-l);
  }

  p {
    align-self: center;
    font-size: var(--text-l);
  }
</style>
