<!-- @component Sends the room's link, with a line of text, to those whom the game waits for. -->
<script lang="ts">
  import type { SeatId } from '@forca/engine';
  import { brand } from '../../app/brand.svelte.ts';
  import { site } from '../../app/site.svelte.ts';
  import { streaming } from '../../app/streamer-mode.svelte.ts';
  import { listOf, t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { shareUnseen } from '../../ui/share-unseen.ts';
  import { roomLink } from '../lobby/room-link.ts';
  import type { RoomSession } from '../session.svelte.ts';

  const MOST_NAMES = 5;

  let { session, absent }: { session: RoomSession; absent: SeatId[] } = $props();
  let copied: boolean | undefined = $state();
  let button: HTMLButtonElement;

  const { url } = $derived(roomLink(session.seat.code));
  const text = $derived(
    absent.length > 0 && absent.length <= MOST_NAMES
      ? t.waiting.message(listOf(absent.map((seat) => session.nameOf(seat))), brand.name)
      : t.waiting.invitation(brand.name),
  );

  async function tell(): Promise<void> {
    // A share sheet would put the room's code on the screen.
    const sheet = streaming.value ? undefined : { text, url };
    copied = await shareUnseen(`${text} ${url}`, button, sheet);
  }

  void site.load();
</script>

<div class="row centred">
  <p class={['small', { copied, problem: copied === false }]} role="status">
    {#if copied === undefined}{t.waiting.noHurry}{:else}
      {copied ? t.waiting.copied : t.lobby.notCopied}
    {/if}
  </p>
  <button class="button compact primary" bind:this={button} onclick={tell}>
    <Icon name={copied ? 'check' : 'share'} />{t.waiting.tell}
  </button>
  {#if copied === false && !streaming.value}<p class="small message">{text} {url}</p>{/if}
</div>

<style>
  .copied {
    color: var(--good);
    font-weight: 700;
  }

  .message {
    width: 100%;
    user-select: all;
  }
</style>
