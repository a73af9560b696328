<!-- @component The private link to a seat. It is drawn only when asked for, and never on a stream. -->
<script lang="ts">
  import { seatLink } from '@forca/protocol';
  import { urlOf } from '../../app/address.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import { inviteLink } from '../invite/invite-link.ts';
  import QrCode from '../invite/QrCode.svelte';
  import type { SavedSeat } from '../saved-seats.ts';
  import { site } from '../site.svelte.ts';
  import CopyUnseen from '../streamer/CopyUnseen.svelte';
  import { streaming } from '../streamer/streaming.svelte.ts';

  let { seat }: { seat: SavedSeat } = $props();
  let shown = $state(false);

  const invite = $derived(inviteLink(seat.code, urlOf('.'), site.info));
  const url = $derived(seatLink(invite.url, seat.key));

  void site.load();
</script>

<p>{t.moving.about} <b>{t.moving.warning}</b></p>
{#if site.asked}
  <CopyUnseen {url} label={t.moving.copy} />
  {#if !streaming.value}
    <button class="button" aria-expanded={shown} onclick={() => (shown = !shown)}>
      {t.moving.show}
    </button>
    {#if shown}
      <div class="qr"><QrCode {url} label={t.moving.qr} /></div>
      <input class="line" value={url} readonly aria-label={t.moving.link} />
    {/if}
  {/if}
  {#if invite.reach !== 'internet'}<p class="small">{t.lobby.reach[invite.reach]}</p>{/if}
{/if}

<style>
  p {
    font-size: var(--text-s);
  }

  .qr {
    justify-self: center;
    width: 12rem;
  }

  input {
    font: var(--text-s) var(--sans);
  }
</style>
