<!-- @component A room on a TV or projector. It fills the display, never scrolls and plays nothing. -->
<script lang="ts">
  import { urlOf } from '../../app/address.ts';
  import { keepAwake } from '../../app/browser.ts';
  import { inviteLink } from '../../app/sharing.ts';
  import { site } from '../../app/site.svelte.ts';
  import { streaming } from '../../app/streamer-mode.svelte.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import Reactions from '../chat/Reactions.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import ScreenLobby from './ScreenLobby.svelte';
  import ScreenResults from './ScreenResults.svelte';
  import ScreenRound from './ScreenRound.svelte';

  let { session }: { session: RoomSession } = $props();
  let fullScreen: Element | null = $state(null);

  const { phase, round, locked } = $derived(session.view);
  const invite = $derived(
    site.asked && !streaming.value && !locked
      ? inviteLink(session.seat.code, urlOf('.'), site.info)
      : undefined,
  );
  const address = $derived(invite?.url.replace(/^https?:\/\//, ''));

  function toggleFullScreen(): void {
    // eslint-disable-next-line no-restricted-properties -- Offered only where it is enabled.
    void (fullScreen ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }

  void site.load();
  $effect(keepAwake);
</script>

<svelte:document bind:fullscreenElement={fullScreen} />

<div class="screen">
  <TopBar>
    <!-- eslint-disable-next-line no-restricted-properties -- Undefined hides the button. -->
    {#if document.fullscreenEnabled}
      <button
        class="icon-button"
        aria-label={t.bigScreen.fullScreen}
        aria-pressed={Boolean(fullScreen)}
        onclick={toggleFullScreen}
      >
        <Icon name="screen" />
      </button>
    {/if}
  </TopBar>
  <main>
    {#if round}
      <ScreenRound {session} {round} />
    {:else if phase === 'lobby'}
      <ScreenLobby {session} {invite} {address} />
    {:else}
      <ScreenResults {session} />
    {/if}
    {#if address && phase !== 'lobby'}<p class="address">
        {t.bigScreen.joinAt} <b translate="no">{address}</b>
      </p>{/if}
  </main>
  <Reactions {session} />
</div>

<style>
  /* Every size is in rem, so this one line scales the room's own parts to the display. */
  :global(html):has(.screen) {
    font-size: max(62.5%, min(1.6667vw, 2.963dvh));
  }

  .screen {
    --bar-height: 2.5rem;
    --page-width: 100%;
    --gutter: 1.5rem;
    --stroke: 0.1rem solid var(--ink);
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: calc(100dvh - var(--bar-height));
    padding: 0.2rem var(--gutter) 1rem;
  }

  .address {
    position: absolute;
    inset: 0 12rem auto;
    line-height: var(--bar-height);
    text-align: center;
  }

  @media (orientation: portrait) {
    main {
      display: block;
      height: auto;
    }

    .address {
      position: static;
    }
  }
</style>
