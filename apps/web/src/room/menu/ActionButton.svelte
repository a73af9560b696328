<script lang="ts">
  import type { Snippet } from 'svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import type { Action } from './actions.ts';

  interface Props {
    session: RoomSession;
    action: Action;
    /** Besides `button`. */
    class?: string;
    onsend?: () => void;
    /** Below the warning. */
    children?: Snippet;
  }

  let { session, action, class: look = 'compact', onsend, children }: Props = $props();
  /** The action as it was when the question was asked. */
  let asking: Action | undefined = $state.raw();
  let busy = $state(false);

  async function send({ request, after }: Action): Promise<void> {
    const sending = session.send(request);
    busy = true;
    asking = undefined;
    onsend?.();
    if (await sending) after?.();
    busy = false;
  }

  function onclick(): void {
    if (busy) return;
    if (action.warning) asking = action;
    else void send(action);
  }
</script>

<button class="button {look}" aria-busy={busy} {onclick}>{action.label}</button>
{#if asking}
  <Lazy
    load={() => import('./Confirm.svelte')}
    props={{ action: asking, onagree: send, onclose: () => (asking = undefined), children }}
  />
{/if}
