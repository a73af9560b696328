<!-- @component The result of a daily word, in a form that gives nothing away. -->
<script lang="ts">
  import { MAX_ERRORS, spoilerFreeTrail, type GameRecord } from '@forca/engine';
  import { urlOf } from '../app/address.ts';
  import { LANGUAGE_NAMES, t } from '../i18n/text.svelte.ts';
  import { usesShareSheet } from '../room/invite/share-link.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  let { result, onclose }: { result: GameRecord; onclose: () => void } = $props();
  let card: HTMLElement;
  let sent: 'copied' | 'copyByHand' | undefined = $state();

  const { daily } = $derived(t.solo);
  const text = $derived(
    [
      `Forca ${result.day} (${LANGUAGE_NAMES[result.language]})`,
      `${daily[result.result](result.errors, MAX_ERRORS)} · ${t.solo.points(result.score)}`,
      spoilerFreeTrail(result),
      urlOf('solo'),
    ].join('\n'),
  );

  async function share(): Promise<void> {
    try {
      if (usesShareSheet()) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      sent = 'copied';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      // Plain HTTP has only the old way to copy, which takes the selection.
      getSelection()?.selectAllChildren(card);
      sent = document.execCommand('copy') ? 'copied' : 'copyByHand';
    }
  }
</script>

<Dialog title={t.solo.kinds.daily} {onclose}>
  <p>{t.board.wordWas(result.word.toUpperCase())}. {daily.tomorrow}</p>
  <blockquote class="note" bind:this={card}>{text}</blockquote>
  <button class="button primary" onclick={share}><Icon name="share" />{daily.share}</button>
  <p class="small" role="status">{daily[sent ?? 'noSpoilers']}</p>
</Dialog>

<style>
  blockquote {
    margin-top: var(--space-3);
    white-space: pre-line;
    user-select: all;
  }
</style>
