<!-- @component What the host can do to one seat, each with what comes of it. -->
<script lang="ts">
  import type { SeatId } from '@forca/engine';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Action } from '../menu/action.ts';
  import type { RoomSession } from '../session.svelte.ts';
  import Lock from './Lock.svelte';
  import { playerActions } from './player-actions.ts';
  import Rename from './Rename.svelte';

  interface Props {
    session: RoomSession;
    seat: SeatId;
    onclose: () => void;
  }

  let { session, seat, onclose }: Props = $props();

  function run({ request }: Action): void {
    void session.send(request);
    onclose();
  }
</script>

<Dialog title={session.nameOf(seat)} {onclose}>
  {#if !session.view.players[seat]?.bot}<Rename {session} {seat} ondone={onclose} />{/if}
  {#each playerActions(session, seat) as action (action.request.type)}
    {const type = $derived(action.request.type)}
    <section class="stack">
      <button class={['button', { danger: type !== 'handOver' }]} onclick={() => run(action)}>
        {action.label}
      </button>
      <p class="small">{action.warning}</p>
      {#if type === 'ban'}<Lock {session} />{/if}
    </section>
  {/each}
</Dialog>

<style>
  section {
    gap: var(--space-1);
  }

  button {
    overflow-wrap: anywhere;
  }
</style>
