<!-- @component The room as someone inside it sees it. -->
<script lang="ts">
  import { hostPolicyOf } from '@forca/engine';
  import { untrack } from 'svelte';
  import { heldLessons } from '../app/saved-lessons.ts';
  import { roomPath, streaming } from '../app/streamer-mode.svelte.ts';
  import { t } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import Game from './play/Game.svelte';
  import type { RoomSession } from './session.svelte.ts';

  let { session }: { session: RoomSession } = $props();
  let menuOpen = $state(false);
  let chatOpen = $state(false);
  let botRefused = $state(false);
  let main: HTMLElement;

  const phase = $derived(session.view.phase);
  const { locked, order } = $derived(session.view);
  const unread = $derived(session.unread.length);
  const hasChat = $derived(session.view.settings.chat);
  const claim = $derived(session.view.you.claims?.[0]);
  const startsBotGame = $derived(
    session.seat.againstBot && session.view.lastRoundId === 0 && !botRefused,
  );

  const teaching = $derived(session.isHost && !hostPolicyOf(session.view.settings).plays);
  /** The lesson from which this browser started the room. */
  const lesson = $derived(
    teaching && heldLessons().find(({ rooms }) => rooms.includes(session.seat.code)),
  );

  // The control that moved the game on is often gone with its screen.
  $effect(() => {
    if (phase === 'reveal' || document.activeElement !== document.body) return;
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  const streamsUnfiltered = $derived(
    streaming.value && session.isHost && !session.view.settings.familyFilter,
  );
  $effect(() => {
    if (streamsUnfiltered)
      void untrack(() => session.send({ type: 'configure', settings: { familyFilter: true } }));
  });

  $effect(() => session.keepDraft());
</script>

<TopBar hasMenu>
  {#if hasChat}
    <button
      id="chat-button"
      class="icon-button"
      aria-label={t.room.chat(unread)}
      aria-expanded={chatOpen}
      onclick={() => (chatOpen = !chatOpen)}
    >
      <Icon name="chat" />
      {#if unread > 0}<b>{unread}</b>{/if}
    </button>
  {/if}
  <button class="icon-button" aria-label={t.room.menu} onclick={() => (menuOpen = true)}>
    <Icon name="menu" />
  </button>
</TopBar>
<main class="page" tabindex="-1" bind:this={main}>
  {#if session.watching}
    <p class="row centred watching">
      <Icon name="eye" />
      <span class="hand">{t.screen.watching}</span>
      {#if locked || order.length >= session.view.settings.maxPlayers}
        <span class="small">{t.room.join.titles[locked ? 'room-locked' : 'room-full']}</span>
      {:else}
        <a class="button compact primary" href={roomPath(session.seat.code)}>{t.screen.takeSeat}</a>
      {/if}
    </p>
  {/if}
  {#if claim}
    <Lazy
      load={() => import('./host/ClaimRequest.svelte')}
      text={['hosting']}
      props={{ session, claim }}
    />
  {/if}
  {#if session.view.round?.variant === 'challenge'}
    <Lazy
      load={() => import('./modes/challenge/Challenge.svelte')}
      text={['challenge']}
      props={{ session, round: session.view.round }}
    />
  {:else if session.view.round}
    <Game {session} round={session.view.round} />
  {:else if startsBotGame}
    <Lazy
      load={() => import('./join/BotGame.svelte')}
      props={{ session, onrefused: () => (botRefused = true) }}
    />
  {:else if phase === 'lobby'}
    <Lobby {session} />
  {:else}
    <Lazy load={() => import('./results/Podium.svelte')} text={['podium']} props={{ session }} />
  {/if}
  {#if lesson && phase !== 'guessing'}
    <p class="centred lesson">
      <a class="hand" href="l/{lesson.code}/results">{t.room.toLesson}</a>
    </p>
  {/if}
  {#if menuOpen}
    <Lazy
      load={() => import('./menu/Menu.svelte')}
      text={['hosting']}
      props={{ session, onclose: () => (menuOpen = false) }}
    />
  {/if}
  {#if session.missed.length > 0}
    <Lazy
      load={() => import('./results/MissedRounds.svelte')}
      text={['podium']}
      props={{ session }}
    />
  {/if}
</main>
{#if chatOpen || session.state.chat.length > 0}
  <Lazy
    load={() => import('./chat/Chat.svelte')}
    props={{ session, open: chatOpen && hasChat, onclose: () => (chatOpen = false) }}
  />
{/if}

<style>
  #chat-button {
    position: relative;
  }

  [aria-expanded='true'] {
    background: var(--marker);
  }

  b {
    position: absolute;
    inset: 0 0 auto auto;
    min-width: 1.1rem;
    padding-inline: 0.2rem;
    border-radius: 1rem;
    background: var(--bad);
    color: var(--card);
    font-size: 0.75rem;
    white-space: nowrap;
  }

  .watching {
    min-height: 2.25rem;
    margin-bottom: var(--space-2);
    color: var(--ink);
  }

  .watching .hand {
    font-size: 1.2rem;
  }

  .lesson {
    margin-top: var(--space-5);
    font-size: var(--text-l);
  }
</style>
