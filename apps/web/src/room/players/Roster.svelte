<!-- @component Everyone in seat order, with what the host can do to each. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import ActionButton from '../menu/ActionButton.svelte';
  import { playerActions } from '../menu/player-actions.ts';
  import type { RoomSession } from '../session.svelte.ts';
  import PlayerName from './PlayerName.svelte';

  let { session }: { session: RoomSession } = $props();
</script>

<ul aria-label={t.lobby.players}>
  {#each session.view.order as seat (seat)}
    <li>
      <PlayerName {session} {seat} />
      {#each playerActions(session, seat) as action (action.request.type)}
        <ActionButton {session} {action} />
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-1) var(--space-4);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.5rem;
    animation: pop 0.35s var(--spring);
  }
</style>
