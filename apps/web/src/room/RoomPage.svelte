<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Params } from '../app/routes.ts';
  import TopBar from '../ui/TopBar.svelte';
  import Door from './door/Door.svelte';
  import { Visit } from './door/visit.svelte.ts';
  import Room from './Room.svelte';
  import { keepAddress } from './streamer/streaming.svelte.ts';

  let { params }: { params: Params } = $props();

  const visit = untrack(() => new Visit(params.code ?? ''));
  $effect(() => keepAddress(visit.code));
  onDestroy(() => visit.end());
</script>

<svelte:window ononline={() => visit.session?.wake()} />
<svelte:document onvisibilitychange={() => visit.session?.wake()} />

{#if visit.session?.state.view && !visit.closed}
  <Room session={visit.session} struggling={visit.struggling} />
{:else}
  <TopBar />
  <main class="page"><Door {visit} /></main>
{/if}
