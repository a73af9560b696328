<!-- @component Starts a duel in one tap, for the host of a room of two. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import type { RoomSession } from '../session.svelte.ts';

  let { session }: { session: RoomSession } = $props();
  let starting = $state(false);

  async function onclick(): Promise<void> {
    if (starting) return;
    starting = true;
    // This component goes as soon as the mode has changed.
    const room = session;
    const changed = await room.send({ type: 'configure', settings: { mode: 'duel' } });
    if (changed) await room.send({ type: 'start' });
    starting = false;
  }
</script>

<div class="note">
  <p>{t.duelling.suggestAbout}</p>
  <button class="button" aria-busy={starting} {onclick}>{t.duelling.suggest}</button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-3);
    padding: var(--space-4) var(--space-3) var(--space-3);
  }

  p {
    flex: 1;
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
