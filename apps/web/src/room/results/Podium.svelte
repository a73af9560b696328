<script lang="ts">
  import { standingsOf } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Results from '../../ui/Results.svelte';
  import Scoreboard from '../players/Scoreboard.svelte';
  import SendButton from '../SendButton.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import Honours from './Honours.svelte';
  import { leadersOf } from './leaders.ts';
  import RematchCalls from './RematchCalls.svelte';
  import Winners from './Winners.svelte';

  let { session }: { session: RoomSession } = $props();
  let sharing = $state(false);

  const { results, host, you, settings, rematch } = $derived(session.view);
  const standings = $derived(standingsOf(session.view));
  const someOffSteps = $derived(standings.length > leadersOf(standings).length);
  const asked = $derived(rematch?.some((seat) => session.isMe(seat)));
</script>

<div class="columns">
  <section class="stack">
    <Winners {session} />
    <RematchCalls {session} />
    <div class="row">
      {#if session.isHost}
        {#if you.mayStart}
          <SendButton {session} request={{ type: 'start' }} class="primary large">
            {t.results.rematch}
          </SendButton>
        {/if}
        <SendButton {session} request={{ type: 'reopen' }}>
          {t.results.toLobby}
        </SendButton>
      {:else if you.seat && !asked}
        <SendButton {session} request={{ type: 'rematch' }} class="primary large">
          {t.results.askRematch}
        </SendButton>
      {:else if asked}
        <p class="row centred hand"><Icon name="check" />{t.results.askedRematch}</p>
      {/if}
      {#if !session.isHost}
        <p class="small centred">{t.results.waitingFor(session.nameOf(host))}</p>
      {/if}
      {#if results.length > 0}
        <button class="button" onclick={() => (sharing = true)}>
          <Icon name="share" />{t.results.share}
        </button>
      {/if}
    </div>
  </section>
  {#if someOffSteps || results.length > 0}
    <div class="stack">
      <Honours {session} />
      {#if someOffSteps || !settings.ranking}<Scoreboard {session} />{/if}
      {#if results.length > 0}
        <section class="card stack">
          <h2>{t.results.words}</h2>
          <Results {results} code={session.seat.code} />
        </section>
      {/if}
    </div>
  {/if}
</div>
{#if sharing}
  <Lazy
    load={() => import('./picture/ShareResult.svelte')}
    props={{ session, onclose: () => (sharing = false) }}
  />
{/if}

<style>
  .columns {
    --second-column: min(23rem, 32vw);
  }

  .row {
    align-items: stretch;
  }

  .row :global(.button) {
    flex: 1 1 auto;
  }

  .row :global(.large) {
    width: 100%;
  }

  p {
    width: 100%;
  }

  .hand {
    align-items: center;
    min-height: 3.25rem;
    font-size: var(--text-l);
  }
</style>
