<!-- @component A modal sheet that is open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/text.svelte.ts';
  import { focusBoard } from './focus.ts';
  import Icon from './Icon.svelte';
  import TapShield, { cover } from './TapShield.svelte';
  import Toast from './Toast.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** Small buttons beside the one that closes it. */
    tools?: Snippet;
    children: Snippet;
  }

  const FINGER_PX = 48;

  let { title, onclose, tools, children }: Props = $props();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      const nested = opener?.isConnected && opener.closest('dialog');
      if (nested || !focusBoard()) opener?.focus({ preventScroll: true });
    };
  });

  function onmousedown(event: MouseEvent): void {
    const { target, x, y } = event;
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = x < left || x > right || y < top || y > bottom;
    if (target !== dialog || !outside) return;
    event.preventDefault();
    cover(new DOMRect(x - FINGER_PX / 2, y - FINGER_PX / 2, FINGER_PX, FINGER_PX));
    dialog.close();
  }
</script>

<dialog class="card" bind:this={dialog} aria-label={title} {onclose} {onmousedown}>
  <div class="stack">
    <header>
      <h2>{title}</h2>
      <button class="icon-button" aria-label={t.common.close} onclick={onclose}>
        <Icon name="cross" />
      </button>
      {@render tools?.()}
    </header>
    {@render children()}
  </div>
  <Toast />
  <TapShield />
</dialog>

<style>
  dialog {
    width: min(var(--dialog-width, 28rem), 100vw - 1rem);
    max-width: none;
    margin: auto;
    color: inherit;
    animation: fade 0.15s ease-out;
  }

  /* No transform, which would move the toast and the shield with the sheet. */
  @keyframes fade {
    from {
      opacity: 0;
    }
  }

  dialog::backdrop {
    background: var(--backdrop);
  }

  header {
    display: flex;
    align-items: center;
  }

  /* It comes first, so that it takes the focus, and stands last. */
  button {
    order: 1;
  }

  h2 {
    flex: 1;
    font-size: 1.6rem;
  }
</style>
