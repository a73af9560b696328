<!-- @component The game's result as a picture to share or save, or as text to copy. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { brand } from '../../../app/brand.svelte.ts';
  import { site } from '../../../app/site.svelte.ts';
  import { chosenDrawing, loadDrawing } from '../../../board/drawings/drawings.svelte.ts';
  import Illustration from '../../../board/Illustration.svelte';
  import { t } from '../../../i18n/text.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { shareUnseen } from '../../../ui/share-unseen.ts';
  import Avatar from '../../players/Avatar.svelte';
  import type { RoomSession } from '../../session.svelte.ts';
  import { drawResult } from './draw-result.ts';
  import { summaryOf, textOf, type Summary } from './summary.ts';

  let { session, onclose }: { session: RoomSession; onclose: () => void } = $props();
  let file: File | undefined = $state.raw();
  let outcome: 'copied' | 'notCopied' | 'notDrawn' | 'notShared' | undefined = $state();
  let canvas: HTMLCanvasElement;
  let doodles: HTMLElement;

  const summary = $derived(summaryOf(session));
  const text = $derived(textOf(summary));
  // Plain HTTP has no share sheet, and some sheets take no files.
  // eslint-disable-next-line no-restricted-properties -- Called only where it exists.
  const shareable = $derived(file && navigator.canShare?.({ files: [file] }));

  /** One drawing at a time, so that an older one never ends up on top. */
  let drawn = site.load();

  $effect(() => {
    void text;
    const latest = untrack(() => summary);
    file = undefined;
    drawn = drawn.then(() => draw(latest)).catch(() => void (outcome = 'notDrawn'));
  });

  async function draw(drawing: Summary): Promise<void> {
    await loadDrawing(brand.fixedDrawing ?? chosenDrawing.value);
    await tick();
    const [picture, ...faces] = doodles.querySelectorAll('svg');
    if (!picture || textOf(drawing) !== text) return;
    await drawResult(canvas, drawing, { drawing: picture, faces });
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!blob) throw new Error('The canvas gave no picture');
    const name = `${drawing.game.toLowerCase().replaceAll(' ', '-')}.png`;
    if (textOf(drawing) === text) file = new File([blob], name, { type: blob.type });
  }

  async function share(picture: File): Promise<void> {
    try {
      // eslint-disable-next-line no-restricted-properties -- Offered only when `shareable`.
      await navigator.share({ files: [picture] });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) outcome = 'notShared';
    }
  }

  function save(picture: File): void {
    const href = URL.createObjectURL(picture);
    Object.assign(document.createElement('a'), { href, download: picture.name }).click();
    URL.revokeObjectURL(href);
  }

  async function copy(button: HTMLElement): Promise<void> {
    outcome = (await shareUnseen(text, button)) ? 'copied' : 'notCopied';
  }
</script>

<Dialog title={t.results.share} {onclose}>
  <div class="frame" role="img" aria-label={text} aria-busy={!file}>
    <canvas class={{ unfinished: !file }} bind:this={canvas}></canvas>
  </div>
  <div class="row">
    {#if shareable}
      <button class="button primary" onclick={() => file && share(file)}>
        <Icon name="share" />{t.podium.sharePicture}
      </button>
    {/if}
    <button
      class={['button', { primary: !shareable }]}
      disabled={!file}
      onclick={() => file && save(file)}
    >
      {t.podium.savePicture}
    </button>
    <button class="button" onclick={({ currentTarget }) => copy(currentTarget)}>
      {t.podium.copyText}
    </button>
  </div>
  <p class={['small centred', outcome === 'copied' ? 'copied' : 'problem']} role="status">
    {outcome && t.podium[outcome]}
  </p>
  {#if outcome === 'notCopied'}<p class="small text">{text}</p>{/if}
  <div class="doodles" bind:this={doodles}>
    <Illustration errors={0} status="won" />
    {#each summary.leaders as { seat } (seat)}<Avatar {seat} />{/each}
  </div>
</Dialog>

<style>
  .frame {
    display: flex;
    align-items: center;
    justify-content: center;
    height: min(100dvh - 17rem, 108vw, 32rem);
    min-height: 9rem;
  }

  canvas {
    max-width: 100%;
    max-height: 100%;
    outline: 1px solid var(--faint);
    box-shadow: 3px 4px 0 var(--shadow);
  }

  .unfinished {
    visibility: hidden;
  }

  /* Laid out, and at rest, so that they can be copied. */
  .doodles {
    position: fixed;
    top: 0;
    height: 8rem;
    visibility: hidden;
  }

  .doodles :global(*) {
    animation: none !important;
  }

  .button {
    flex: 1 1 auto;
  }

  .copied {
    color: var(--good);
    font-weight: 700;
  }

  .text {
    white-space: pre-line;
    user-select: all;
  }
</style>
