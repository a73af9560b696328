<!-- @component What the host can do to one seat. A guest gets it to rename their own. -->
<script lang="ts">
  import type { SeatId } from '@forca/engine';
  import { untrack } from 'svelte';
  import { explain, t, type Explainable } from '../../i18n/text.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import ActionButton from '../menu/ActionButton.svelte';
  import type { Action } from '../menu/actions.ts';
  import type { RoomSession } from '../session.svelte.ts';
  import Lock from './Lock.svelte';

  interface Props {
    session: RoomSession;
    seat: SeatId;
    onclose: () => void;
  }

  let { session, seat, onclose }: Props = $props();

  /** What the host may do to someone else's seat, the mildest first. */
  function playerActions(): Action[] {
    const player = session.view.players[seat];
    if (!player || session.isMe(seat)) return [];
    const { bot, team, online } = player;
    const name = session.nameOf(seat);
    const words = t.hosting;
    const kick = { label: words.remove(name), request: { type: 'kick', seat } } as const;
    if (bot || team) return [{ ...kick, warning: words.removeNow }];

    const handOver: Action = {
      label: words.handOver(name),
      warning: words.handOverAbout,
      request: { type: 'handOver', seat },
    };
    return [
      ...(online && session.isMe(session.view.owner) && session.view.round?.variant !== 'challenge'
        ? [handOver]
        : []),
      { ...kick, warning: words.removeAbout },
      { label: words.ban(name), warning: words.banAbout, request: { type: 'ban', seat } },
    ];
  }

  let name = $state(untrack(() => session.nameOf(seat)));
  let problem: Explainable | undefined = $state();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const done = onclose;
    const ack = await session.client.send({ type: 'rename', seat, name });
    if (ack.ok) done();
    else problem = ack;
  }
</script>

<Dialog title={session.nameOf(seat)} {onclose}>
  {#if !session.view.players[seat]?.bot}<form {onsubmit}>
      <label class="field">
        {t.hosting.newName}
        <input
          class="line"
          bind:value={name}
          oninput={() => (problem = undefined)}
          autocomplete="off"
          spellcheck="false"
        />
      </label>
      <button class="button compact">{t.hosting.rename}</button>
    </form>
    {#if problem}<p class="problem" role="alert">{explain(problem)}</p>{/if}{/if}
  {#each playerActions() as action (action.request.type)}
    {const { type } = $derived(action.request)}
    <ActionButton {session} {action} class={type === 'handOver' ? '' : 'danger'} onsend={onclose}>
      {#if type === 'ban'}<Lock {session} />{/if}
    </ActionButton>
  {/each}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content;
    align-items: end;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }
</style>
