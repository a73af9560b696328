<!-- @component Everything that a visitor can meet outside the room. -->
<script lang="ts">
  import { explain } from '../../i18n/explain.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Message from '../../ui/Message.svelte';
  import Closed from './Closed.svelte';
  import Join from './Join.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();
</script>

<svelte:head><title>Forca</title></svelte:head>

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

<style>
  /* Most connections take a blink, and need no page of their own. */
  div {
    animation: pop 0.2s 0.4s backwards;
  }
</style>
