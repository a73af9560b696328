<script lang="ts">
  import DrawingPicker from '../../board/drawings/DrawingPicker.svelte';
  import KeyOrderPicker from '../../board/KeyOrderPicker.svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Fold from '../../ui/Fold.svelte';
  import LanguageAndTheme from '../../ui/LanguageAndTheme.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import StreamerSwitch from '../../ui/StreamerSwitch.svelte';
  import HostFolds from '../host/HostFolds.svelte';
  import Lock from '../host/Lock.svelte';
  import HowToPlay from '../lobby/HowToPlay.svelte';
  import Invite from '../lobby/Invite.svelte';
  import Roster from '../players/Roster.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import ActionButton from './ActionButton.svelte';
  import { leaving, roomActions } from './menu-actions.ts';

  let { session, onclose }: { session: RoomSession; onclose: () => void } = $props();

  const actions = $derived(roomActions(session));
  const isChallenge = $derived(session.view.round?.variant === 'challenge');
  /** Changes with whatever the server's history depends on. */
  const historyKey = $derived.by(() => {
    const { round, settings, players } = session.view;
    return [round?.id, settings.ranking, ...Object.values(players).map(({ name }) => name)].join();
  });
</script>

<Dialog title={t.room.menu} {onclose}>
  {#snippet tools()}<LanguageAndTheme />{/snippet}
  {#if actions.length > 0}
    <div class="actions">
      {#each actions as action (action.request.type)}
        <ActionButton {session} {action} onsend={onclose} />
      {/each}
    </div>
  {/if}
  <h3>{t.lobby.players}</h3>
  <Roster {session} />
  <DrawingPicker />
  <KeyOrderPicker />
  <div>
    <Fold title={t.how.title}><HowToPlay {session} /></Fold>
    {#if session.isHost && isChallenge}
      <Lock {session} />
      {#if session.view.you.bans}
        <Fold title={t.lobby.bans(session.view.you.bans.length)}>
          <Lazy load={() => import('../host/Bans.svelte')} text={['hosting']} props={{ session }} />
        </Fold>
      {/if}
    {:else if session.isHost}
      <HostFolds {session} />
      <Fold title={t.menu.teams}>
        <Lazy
          load={() => import('../host/AddTeam.svelte')}
          text={['hosting']}
          props={{ session }}
        />
      </Fold>
    {/if}
    <Fold title={t.lobby.invite}><Invite code={session.seat.code} /></Fold>
    {#if !isChallenge}<Fold title={t.menu.history}>
        {#key historyKey}
          <Lazy
            load={() => import('../../ui/RoomHistory.svelte')}
            text={['podium']}
            props={{ code: session.seat.code }}
          />
        {/key}
      </Fold>{/if}
    {#if session.view.you.seat}
      <Fold title={t.menu.move}>
        <Lazy
          load={() => import('../join/seat-transfer/SeatLink.svelte')}
          text={['transfer']}
          props={{ seat: session.seat }}
        />
      </Fold>
    {/if}
    <StreamerSwitch />
  </div>
  <p class="small">{t.menu.kept}</p>
  {#if session.view.you.seat && !isChallenge}<ActionButton
      {session}
      action={leaving()}
      onsend={onclose}
    />{/if}
</Dialog>

<style>
  .actions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
