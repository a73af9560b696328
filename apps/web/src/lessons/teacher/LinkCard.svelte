<!-- @component Both links of a lesson on one sheet, to be cut in two. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import PrintPage from './PrintPage.svelte';
  import type { TeacherSession } from './session.svelte.ts';

  let { session }: { session: TeacherSession } = $props();
  /** The private half waits for paper or a tap, since the page may be on a projector. */
  let uncovered = $state(false);

  const text = $derived(t.lessons.card);
</script>

<PrintPage code={session.code} title={text.title}>
  {#snippet controls()}<p>{text.about}</p>{/snippet}
  <div class="card">
    <section>
      <div class="stack">
        <p class="hand title">{session.title}</p>
        <h2>{t.lessons.publicLink}</h2>
        <p>{text.forPupils}</p>
        <p class="link">{session.pupilsLink}</p>
        <p>{text.code} <b class="code" translate="no">{session.code}</b></p>
        {#if session.reach !== 'internet'}<p class="small">{t.share.reach[session.reach]}</p>{/if}
      </div>
      <QrCode url={session.pupilsLink} label={t.lessons.qr} />
    </section>
    <p class="cut small">{text.cut}</p>
    <section>
      <div class="stack">
        <p class="hand title">{session.title}</p>
        <h2><Icon name="lock" /> {t.lessons.privateLink.label}</h2>
        <p>{t.lessons.privateLink.about}</p>
        <p class={['link', { 'print-only': !uncovered }]}>{session.printedLink}</p>
        <p class="small">{t.lessons.kept}</p>
      </div>
      <div class={{ 'print-only': !uncovered }}>
        <QrCode url={session.printedLink} label={text.privateQr} />
      </div>
      {#if !uncovered}
        <button class="button cover screen-only" onclick={() => (uncovered = true)}>
          {text.uncover}
        </button>
      {/if}
    </section>
  </div>
</PrintPage>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 55mm;
    align-items: center;
    gap: var(--space-5);
    break-inside: avoid;
  }

  .title {
    font-size: 2rem;
  }

  .link,
  .code {
    font:
      700 1.1rem ui-monospace,
      monospace;
  }

  .code {
    font-size: 1.6rem;
    letter-spacing: 0.1em;
  }

  .cut {
    margin-block: var(--space-6);
    border-bottom: 2px dashed;
    text-align: center;
  }

  .cover {
    aspect-ratio: 1;
    border-style: dashed;
  }

  @media screen and (max-width: 36rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }

    section > :global(:not(.stack)) {
      justify-self: center;
      width: 12rem;
    }
  }
</style>
