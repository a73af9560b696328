<script lang="ts">
  import { standingsOf } from '@forca/engine';
  import { interfaceLanguage, t } from '../../i18n/text.svelte.ts';
  import Scoreboard from '../players/Scoreboard.svelte';
  import SendButton from '../SendButton.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import Results from './Results.svelte';
  import Steps from './Steps.svelte';

  const STEPS = 3;

  let { session }: { session: RoomSession } = $props();

  const { results, host, you } = $derived(session.view);
  const standings = $derived(standingsOf(session.view));

  const title = $derived.by(() => {
    const winners = standings.filter(({ place }) => place === 1);
    const names = new Intl.ListFormat(interfaceLanguage()).format(winners.map(({ name }) => name));
    if (winners.length === 0) return t.room.gameOver;
    if (winners.length > STEPS) return t.results.manyTie(winners.length);
    if (winners.length > 1) return t.results.tie(names);
    return session.isMe(winners[0]?.seat) ? t.results.youWin : t.results.wins(names);
  });
</script>

<svelte:head><title>{title} · Forca</title></svelte:head>

<div class="podium">
  <section class="stack">
    <h1 class="centred">{title}</h1>
    <Steps leaders={standings.slice(0, STEPS)} />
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
      {#if standings.length > STEPS}<Scoreboard {session} />{/if}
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

  @media (min-width: 56rem) {
    .podium {
      grid-auto-flow: column;
      grid-auto-columns: 23rem;
      align-items: center;
      gap: 4rem;
      padding-top: 7dvh;
    }
  }
</style>
