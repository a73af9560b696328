<!-- @component The top of the scoreboard. A room with no ranking and no teams has none. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import { hasTeams } from '../play/own-part.ts';
  import Scoreboard from '../players/Scoreboard.svelte';
  import type { RoomSession } from '../session.svelte.ts';

  let { session, most }: { session: RoomSession; most: number } = $props();
</script>

{#if session.view.settings.ranking || hasTeams(session.view)}
  <section class="card">
    <h2>{t.room.scoreboard}</h2>
    <Scoreboard {session} {most} />
  </section>
{/if}

<style>
  section {
    --avatar-size: 1.6rem;
    --name-size: 1.3rem;
    padding: var(--space-2);
  }

  h2 {
    padding-inline: var(--space-2);
  }
</style>
