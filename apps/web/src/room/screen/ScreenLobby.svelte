<!-- @component The lobby on the big screen: the invite and the players. -->
<script lang="ts">
  import { brand } from '../../app/brand.svelte.ts';
  import type { InviteLink } from '../../app/sharing.ts';
  import { site } from '../../app/site.svelte.ts';
  import Illustration from '../../board/Illustration.svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Name from '../../ui/Name.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { countedSeats, settingsSummary } from '../lobby/summary.ts';
  import Avatar from '../players/Avatar.svelte';
  import type { RoomSession } from '../session.svelte.ts';

  const MOST_NAMES = 42;

  interface Props {
    session: RoomSession;
    /** Left out while the room is locked, or its code is kept off the screen. */
    invite?: InviteLink;
    address?: string;
  }

  let { session, invite, address }: Props = $props();

  const { players, host, locked } = $derived(session.view);
  const order = $derived(countedSeats(session.view));
  // The newest come first, so that whoever has just joined finds their name.
  const shown = $derived(order.slice(-MOST_NAMES).reverse());
</script>

<svelte:head><title>{t.lobby.title} · {brand.name}</title></svelte:head>

<div class="screen-lobby">
  <section class="card invite">
    {#if invite}
      <h1>{t.bigScreen.scan}</h1>
      <div class="qr"><QrCode url={invite.url} /></div>
      <p>{t.bigScreen.orOpen} <b translate="no">{address}</b></p>
      <p class="hand code" translate="no">
        <span class="visually-hidden">{t.lobby.code}</span>
        {session.seat.code}
      </p>
      {#if invite.reach !== 'internet'}<p class="small">{t.share.reach[invite.reach]}</p>{/if}
    {:else if site.asked}
      <h1>{locked ? t.room.join.titles['room-locked'] : t.bigScreen.hidden}</h1>
      <div class="qr"><Illustration errors={0} status="won" /></div>
    {/if}
  </section>
  <section class="arrivals">
    <h2>{t.lobby.players} ({order.length})</h2>
    <ul class={{ crowd: order.length > 16 }} aria-label={t.lobby.players}>
      {#each shown as seat (seat)}
        <li>
          <Avatar {seat} faded={!players[seat]?.online} />
          <Name name={session.nameOf(seat)} cut />
        </li>
      {/each}
    </ul>
    {#if order.length > shown.length}
      <p class="hand">{t.bigScreen.more(order.length - shown.length)}</p>
    {/if}
    <footer>
      <h3 class="hand">{t.lobby.waitingFor(session.nameOf(host))}</h3>
      <p class="small">{settingsSummary(session.view)}</p>
    </footer>
  </section>
</div>

<style>
  .screen-lobby {
    display: grid;
    grid-template: minmax(0, 1fr) / 23rem minmax(0, 1fr);
    gap: var(--space-5);
  }

  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .invite {
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  h1,
  h2 {
    font-size: 1.9rem;
  }

  .qr {
    flex: none;
    width: 16rem;
    height: 16rem;
  }

  .code {
    font-size: 4.6rem;
    letter-spacing: 0.08em;
    line-height: 1;
    white-space: nowrap;
  }

  ul {
    --avatar-size: 1.4em;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.15em 0.5em;
    font-size: 1.75rem;
  }

  .crowd {
    --avatar-size: 1.15em;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 1.2rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    animation: pop 0.35s var(--spring);
  }

  h3,
  p.hand:not(.code) {
    font-size: 1.4rem;
  }

  footer {
    margin-top: auto;
  }

  @media (orientation: portrait) {
    .screen-lobby {
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
