<!-- @component Who has won, on their steps, or how all did together where nobody is ranked. -->
<script lang="ts">
  import { standingsOf } from '@forca/engine';
  import { onMount } from 'svelte';
  import { brand } from '../../app/brand.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import type { RoomSession } from '../session.svelte.ts';
  import { podiumTitle } from './podium-title.ts';
  import { leadersOf } from './leaders.ts';
  import Steps from './Steps.svelte';
  import Together from './Together.svelte';

  let { session }: { session: RoomSession } = $props();

  const title = $derived(podiumTitle(session));

  onMount(() => notices.announce(title));
</script>

<svelte:head><title>{title} · {brand.name}</title></svelte:head>

<h1 class="centred">{title}</h1>
{#if session.view.settings.ranking}
  <Steps leaders={leadersOf(standingsOf(session.view))} />
{:else}
  <Together results={session.view.results} />
{/if}

<style>
  h1 {
    font-size: var(--headline-size, clamp(2rem, 5.5dvh, 3.4rem));
  }
</style>
