<!-- @component The reactions and the open chat. While it is closed, a new message shows in the top bar. -->
<script lang="ts">
  import { focusBoard } from '../../ui/focus.ts';
  import type { RoomSession } from '../session.svelte.ts';
  import ChatMessage from './ChatMessage.svelte';
  import ChatPanel from './ChatPanel.svelte';
  import Reactions from './Reactions.svelte';

  const SHOWN_MS = 4000;

  interface Props {
    session: RoomSession;
    open: boolean;
    onclose: () => void;
  }

  let { session, open, onclose }: Props = $props();
  let draft = $state('');

  function close(): void {
    onclose();
    if (!focusBoard()) document.getElementById('chat-button')?.focus();
  }

  let faded = $state(0);

  const line = $derived(session.unread.at(-1));

  $effect(() => {
    const number = line?.number ?? 0;
    const timer = setTimeout(() => (faded = Math.max(faded, number)), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<Reactions {session} />
{#if open}
  <ChatPanel {session} bind:draft onclose={close} />
{:else}
  <div aria-live="polite">
    {#if line && line.number > faded}
      {#key line}<p><ChatMessage {session} {line} /></p>{/key}
    {/if}
  </div>
{/if}

<style>
  div {
    /* Ends where the chat's button begins. */
    --end: calc(max(0px, (100% - var(--page-width)) / 2) + var(--gutter) + 5.1rem);
    position: absolute;
    inset: 0 var(--end) auto var(--space-2);
    display: flex;
    align-items: center;
    justify-content: end;
    height: var(--bar-height);
    pointer-events: none;
  }

  p {
    --avatar-size: 1.4rem;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-width: min(100%, 8rem);
    max-width: min(100%, 30rem);
    padding: var(--space-1) var(--space-2);
    border: var(--stroke);
    border-radius: 14px 12px 2px 14px;
    background: var(--card);
    font-size: var(--text-s);
    white-space: nowrap;
    transform-origin: right;
    animation: pop 0.2s ease-out;
  }
</style>
