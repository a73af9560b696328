<!-- @component The host's ways to start a game, and what the room still lacks for one. -->
<script lang="ts">
  import { hasBank, hostPolicyOf, type Request } from '@forca/engine';
  import { roomPath } from '../../app/streamer-mode.svelte.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { hasTeams } from '../play/own-part.ts';
  import SendButton from '../SendButton.svelte';
  import type { RoomSession } from '../session.svelte.ts';

  let { session }: { session: RoomSession } = $props();
  let starting = $state(false);

  const { order, you, settings, list } = $derived(session.view);
  const { plays } = $derived(hostPolicyOf(settings));
  const suitsDuel = $derived(
    order.length === 2 &&
      plays &&
      settings.mode !== 'duel' &&
      settings.setter !== 'list' &&
      !hasTeams(session.view),
  );

  async function startAfter(request: Request): Promise<void> {
    if (starting) return;
    starting = true;
    if (await session.send(request)) await session.send({ type: 'start' });
    starting = false;
  }
</script>

{#if !you.mayStart && settings.setter === 'list' && !list}
  <p class="hand">{t.lobby.needsList}</p>
{:else if !you.mayStart}
  <div class="centred">
    <p class="hand">{t.lobby.needsPlayer}</p>
    <a href={roomPath(session.seat.code)} target="_blank" rel="noopener">
      <Icon name="plus" />{t.lobby.secondTab}
    </a>
  </div>
  {#if plays && hasBank(settings.language)}
    <button
      class="button"
      aria-busy={starting}
      onclick={() => startAfter({ type: 'addBot', level: 'medium' })}
    >
      <Icon name="bot" />{t.lobby.tryBot}
    </button>
  {/if}
{/if}
<SendButton {session} request={{ type: 'start' }} class="primary large" disabled={!you.mayStart}>
  {t.lobby.start}
</SendButton>
{#if suitsDuel}
  <div class="note">
    <p>{t.duelling.suggestAbout}</p>
    <button
      class="button"
      aria-busy={starting}
      onclick={() => startAfter({ type: 'configure', settings: { mode: 'duel' } })}
    >
      {t.duelling.suggest}
    </button>
  </div>
{/if}

<style>
  .hand {
    font-size: var(--text-l);
    text-align: center;
  }

  a {
    --icon-size: 1rem;
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 2rem;
    font-size: var(--text-s);
  }

  .note {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-3);
    padding: var(--space-4) var(--space-3) var(--space-3);
  }

  .note p {
    flex: 1;
    font-size: var(--text-s);
    line-height: 1.25;
  }
</style>
