<!-- @component A button for a command that moves the game on, which a double tap must send once. -->
<script lang="ts">
  import type { Request } from '@forca/engine';
  import type { Snippet } from 'svelte';
  import type { RoomSession } from './session.svelte.ts';

  interface Props {
    session: RoomSession;
    request: Request;
    /** Besides `button`. */
    class?: string;
    disabled?: boolean;
    children: Snippet;
  }

  let { session, request, class: look = '', disabled = false, children }: Props = $props();
  let sending = $state(false);

  async function onclick(): Promise<void> {
    if (sending) return;
    sending = true;
    await session.send(request);
    sending = false;
  }
</script>

<button class="button {look}" {disabled} aria-busy={sending} {onclick}>{@render children()}</button>
