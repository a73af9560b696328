<script lang="ts">
  import { untrack } from 'svelte';
  import type { Params } from '../app/routes.ts';
  import { Visit } from './door/visit.svelte.ts';
  import Visiting from './door/Visiting.svelte';
  import Room from './Room.svelte';

  let { params }: { params: Params } = $props();

  const visit = untrack(() => new Visit(params.code ?? '', { watch: Boolean(params.watch) }));
</script>

<Visiting {visit}>
  {#snippet inside(session)}<Room {session} />{/snippet}
</Visiting>
