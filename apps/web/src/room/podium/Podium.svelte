<script lang="ts">
  import { standingsOf } from '@forca/engine';
  import { onMount } from 'svelte';
  import { brand } from '../../app/brand.svelte.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Scoreboard from '../players/Scoreboard.svelte';
  import SendButton from '../SendButton.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import { podiumTitle, STEPS } from './podium-title.ts';
  import Results from './Results.svelte';
  import Steps from './Steps.svelte';
  import Together from './Together.svelte';

  let { session }: { session: RoomSession } = $props();

  const { results, host, you, settings } = $derived(session.view);
  const standings = $derived(standingsOf(session.view));

  const title = $derived(podiumTitle(session));

  onMount(() => notices.announce(title));
</script>

<svelte:head><title>{title} · {brand.name}</title></svelte:head>

<div class="podium">
  <section class="stack">
    <h1 class="centred">{title}</h1>
    {#if settings.ranking}
      <Steps leaders={standings.slice(0, STEPS)} />
    {:else}
      <Together {results} />
    {/if}
    {#if session.isHost}
      <div class="row">
        {#if you.mayStart}
          <SendButton {session} request={{ type: 'start' }} class="primary large">
            {t.results.rematch}
          </SendButton>
        {/if}
        <SendButton {session} request={{ type: 'reopen' }}>
          {t.results.toLobby}
        </SendButton>
      </div>
    {:else}
      <p class="hand centred">{t.results.waitingFor(session.nameOf(host))}</p>
    {/if}
  </section>
  {#if standings.length > STEPS || results.length > 0}
    <div class="stack">
      {#if standings.length > STEPS || !settings.ranking}<Scoreboard {session} />{/if}
      {#if results.length > 0}
        <section class="card stack">
          <h2>{t.results.words}</h2>
          <Results {results} />
        </section>
      {/if}
    </div>
  {/if}
</div>

<style>
  .podium {
    display: grid;
    grid-template-columns: minmax(0, 32rem);
    justify-content: center;
    gap: var(--space-5);
  }

  h1 {
    font-size: clamp(2rem, 5.5dvh, 3.4rem);
  }

  .row {
    align-items: stretch;
    margin-top: var(--space-2);
  }

  .row :global(.button) {
    flex: 1 1 auto;
  }

  p {
    font-size: var(--text-l);
  }

  @media (min-width: 56rem), (min-width: 44rem) and (max-height: 30rem) {
    .podium {
      grid-auto-flow: column;
      grid-auto-columns: minmax(0, 23rem);
      align-items: center;
      gap: min(4rem, 7dvh);
      padding-top: max(0px, 12dvh - 3rem);
    }
  }
</style>
