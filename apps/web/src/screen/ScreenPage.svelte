<script lang="ts">
  import { untrack } from 'svelte';
  import type { Params } from '../app/routes.ts';
  import { Visit } from '../room/door/visit.svelte.ts';
  import Visiting from '../room/door/Visiting.svelte';
  import Screen from './Screen.svelte';

  let { params }: { params: Params } = $props();

  const visit = untrack(() => new Visit(params.code ?? '', { watch: true }));
</script>

<Visiting {visit}>
  {#snippet inside(session)}<Screen {session} />{/snippet}
</Visiting>
