<!-- @component The result of a daily word, in a form that gives nothing away. -->
<script lang="ts">
  import { MAX_ERRORS, spoilerFreeTrail, upperCase, type GameRecord } from '@forca/engine';
  import { urlOf } from '../app/address.ts';
  import { shareText } from '../app/sharing.ts';
  import { nativeName, t } from '../i18n/text.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { kindName } from './kind-name.ts';

  let { result, today, onclose }: { result: GameRecord; today: string; onclose: () => void } =
    $props();
  let card: HTMLElement;
  let sent: 'copied' | 'copyByHand' | undefined = $state();

  const { daily } = $derived(t.solo);
  const text = $derived(
    [
      `Forca ${result.day} (${nativeName(result.language)})`,
      `${daily[result.result](result.errors, MAX_ERRORS)} · ${t.solo.points(result.score)}`,
      spoilerFreeTrail(result),
      urlOf('solo'),
    ].join('\n'),
  );

  async function share(): Promise<void> {
    const shared = await shareText(text, () => getSelection()?.selectAllChildren(card), { text });
    if (shared) sent = shared === 'copied' ? shared : 'copyByHand';
  }
</script>

<Dialog title={kindName(result, today) ?? t.solo.kinds.daily} {onclose}>
  <p>
    <span translate="no">{t.board.wordWas(upperCase(result.word, result.language))}.</span>
    {result.day === today ? daily.tomorrow : daily.another}
  </p>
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
