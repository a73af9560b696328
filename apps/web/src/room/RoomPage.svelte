<script lang="ts">
  import { untrack } from 'svelte';
  import { keepAwake } from '../app/browser.ts';
  import type { Params } from '../app/router.svelte.ts';
  import RoomFrame from './join/RoomFrame.svelte';
  import { Visit } from './join/visit.svelte.ts';
  import Room from './Room.svelte';

  let { params }: { params: Params } = $props();

  const visit = untrack(() => new Visit(params.code ?? '', { watch: Boolean(params.watch) }));
  const expectsPlay = $derived(visit.expectsPlay);

  $effect(() => (expectsPlay ? keepAwake() : undefined));
</script>

<RoomFrame {visit}>
  {#snippet inside(session)}<Room {session} />{/snippet}
</RoomFrame>
