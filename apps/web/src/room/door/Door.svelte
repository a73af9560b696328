<!-- @component Everything that a visitor can meet outside the room. -->
<script lang="ts">
  import { brand } from '../../app/brand.svelte.ts';
  import { explain } from '../../i18n/explain.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Message from '../../ui/Message.svelte';
  import { roomPath } from '../streamer/streaming.svelte.ts';
  import Closed from './Closed.svelte';
  import Join from './Join.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  const mayWatch = $derived(
    visit.closed
      ? ['room-full', 'room-locked'].includes(visit.closed)
      : visit.info && !visit.session,
  );
</script>

<svelte:head><title>{brand.name}</title></svelte:head>

{#if visit.closed}
  <Closed code={visit.closed} onretry={() => visit.knock()} />
{:else if visit.info && !visit.session}
  <Join {visit} info={visit.info} />
{:else}
  <div role="status">
    <Message
      title={visit.struggling ? t.room.offline : t.room.connecting}
      text={visit.struggling ? explain({ code: 'offline' }) : undefined}
      mood="waiting"
    />
  </div>
{/if}
{#if mayWatch}<p class="centred">
    <a class="button compact" href="{roomPath(visit.code)}/watch">
      <Icon name="eye" />{t.room.door.watch}
    </a>
  </p>{/if}

<style>
  p {
    margin-top: var(--space-4);
  }

  /* Most connections take a blink, and need no page of their own. */
  div {
    animation: pop 0.2s 0.4s backwards;
  }
</style>
