<script lang="ts">
  import { hostPolicyOf } from '@forca/engine';
  import { brand } from '../../app/brand.svelte.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Fold from '../../ui/Fold.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { hasTeams } from '../play/own-part.ts';
  import NextSecret from '../play/secret/NextSecret.svelte';
  import Roster from '../players/Roster.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import HowToPlay from './HowToPlay.svelte';
  import { countedSeats, settingsSummary } from './summary.ts';

  let { session }: { session: RoomSession } = $props();

  const { order, you, settings, lastRoundId, host } = $derived(session.view);
  const policy = $derived(hostPolicyOf(settings));
  const summary = $derived(settingsSummary(session.view));
</script>

{#snippet invite()}
  <Lazy load={() => import('./Invite.svelte')} props={{ code: session.seat.code }} />
{/snippet}

<svelte:head><title>{t.lobby.title} · {brand.name}</title></svelte:head>

<div class="columns">
  <section class="stack welcome">
    {#if session.isHost}
      <h1>{t.lobby.invite}</h1>
      <div class="card">{@render invite()}</div>
    {:else}
      <h1>{you.seat ? t.lobby.welcome(session.nameOf(you.seat)) : t.lobby.title}</h1>
      <div class="card stack">
        <h2>{t.how.title}</h2>
        <HowToPlay {session} />
        <Fold title={t.lobby.invite}>{@render invite()}</Fold>
      </div>
    {/if}
  </section>
  <div class="stack start">
    {#if session.isHost}
      <Lazy load={() => import('./Start.svelte')} props={{ session }} />
    {:else}
      <p class="hand">{t.lobby.waitingFor(session.nameOf(host))}</p>
    {/if}
  </div>
  <section class="stack table">
    <h2>{t.lobby.players} ({countedSeats(session.view).length})</h2>
    <Roster {session} />
    {#if session.isHost && (policy.sharesScreen || hasTeams(session.view))}
      <Lazy load={() => import('../host/AddTeam.svelte')} text={['hosting']} props={{ session }} />
    {/if}
    {#if !session.isHost}<p class="small">{summary}</p>{/if}
    {#if order.length > 1}<NextSecret {session} />{/if}
  </section>
  {#if session.isHost}
    <section class="set-up">
      <Lazy
        load={() => import('../host/HostFolds.svelte')}
        props={{ session, summary, settingsOpen: lastRoundId > 0 }}
      />
      <Fold title={t.how.title}><HowToPlay {session} /></Fold>
    </section>
  {/if}
</div>

<style>
  .columns {
    row-gap: var(--space-3);
  }

  .stack {
    gap: var(--space-2);
  }

  h2 {
    font-size: 1.6rem;
  }

  .card h2 {
    font-size: var(--text-l);
  }

  @media (min-width: 56rem) and (min-height: 30.01rem) {
    .columns {
      grid-template-areas: 'welcome start' 'welcome table' 'set-up set-up';
      grid-template-rows: auto 1fr auto;
    }

    .welcome {
      grid-area: welcome;
    }

    /* Level with the card beside it. */
    .start {
      padding-top: 3.6rem;
    }

    .table {
      grid-area: table;
    }

    .set-up {
      grid-area: set-up;
    }

    .stack {
      gap: var(--space-4);
    }

    h2 {
      font-size: var(--text-xl);
    }

    .card {
      padding: var(--space-5);
    }
  }

  /* Sideways the card takes the whole height, so the start goes beside it. */
  @media (min-width: 35rem) and (max-height: 30rem) {
    .columns {
      grid-template-rows: auto 1fr;
    }

    .welcome {
      grid-row: span 2;
    }

    .set-up {
      grid-area: 3 / 1 / auto / span 2;
    }
  }

  .start p {
    font-size: var(--text-l);
    text-align: center;
  }
</style>
