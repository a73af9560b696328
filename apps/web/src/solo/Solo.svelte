<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { keepAwake } from '../app/browser.ts';
  import { t } from '../i18n/text.svelte.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import TopBar from '../ui/TopBar.svelte';
  import DailyDialog from './DailyDialog.svelte';
  import HistoryDialog from './history/HistoryDialog.svelte';
  import MoreWays from './MoreWays.svelte';
  import { keepOffline } from './offline/release.ts';
  import OptionsDialog from './OptionsDialog.svelte';
  import { downloadJson, SAVE_KEY, storedText } from './save-slot.ts';
  import { openSolo } from './solo.svelte.ts';
  import SoloBoard from './SoloBoard.svelte';
  import TwoPlayersDialog from './TwoPlayersDialog.svelte';

  /** A timer set for midnight would be late after the device has slept. */
  const DAY_CHECK_MS = 5000;

  const solo = openSolo();
  const { games, options } = solo;

  const playing = $derived(games.current?.status === 'playing');

  function onclose(): void {
    solo.dialog = undefined;
  }

  onMount(() => {
    games.refresh();
    // The home page's links ask for a word, so that one tap is all it takes.
    const { hash } = location;
    if (hash) history.replaceState(null, '', location.pathname);
    if (hash === '#daily') void solo.playDaily();
    else if (hash === '#play' && !playing) void solo.chooseWord();
    return onclose;
  });
  $effect(() => void options.load());
  $effect(() => {
    const timer = setInterval(() => games.checkDay(), DAY_CHECK_MS);
    return () => clearInterval(timer);
  });
  $effect(() => (playing ? keepAwake() : undefined));
  $effect(() => on(window, 'vite:preloadError', () => solo.recoverLostChunk()));

  const storage = $derived(t.solo.storage);

  // On a phone the warning itself lies below the keys.
  $effect(() => {
    if (games.problem) untrack(() => notices.show(storage.notSaving));
  });
</script>

<svelte:head><title>{t.solo.title} · Forca</title></svelte:head>
<svelte:window
  onstorage={({ key }) => key === SAVE_KEY && solo.otherTabSaved()}
  ononline={() => solo.checkRelease()}
/>
<svelte:document onvisibilitychange={() => document.hidden || solo.wake()} />

<TopBar />
<main class="page">
  <h1 class="visually-hidden">{t.solo.title}</h1>
  <div class="start">
    <button
      class={['button', { primary: !playing }]}
      data-test="choose-word"
      onclick={() => solo.chooseWord()}
    >
      {t.solo.chooseWord}
    </button>
    <button class="button" onclick={() => (solo.dialog = { name: 'options' })}>
      {t.solo.options}
    </button>
  </div>
  <div class="game"><SoloBoard {solo} /></div>
  <div class="side stack">
    {#if options.failed}
      <p class="problem" role="alert">{t.solo.noWords}</p>
      <!-- A browser may remember a failed import until the page is loaded again. -->
      <button class="button" onclick={() => location.reload()}>{t.common.retry}</button>
    {/if}
    {#if games.problem}
      <section class="card stack" aria-label={storage.notSaving}>
        <p><b class="problem">{storage.notSaving}.</b> {storage[games.problem]}</p>
        {#if games.problem === 'damaged'}
          <button
            class="button compact"
            onclick={() => downloadJson('damaged', storedText() ?? '')}
          >
            {storage.download}
          </button>
          <button class="button compact danger" onclick={() => games.replaceDamaged()}>
            {storage.replace}
          </button>
        {/if}
      </section>
    {/if}
    <MoreWays {solo} />
    {#if options.bank}{#await keepOffline() then ready}
        {#if ready}<p class="small centred">{t.solo.offlineReady}</p>{/if}
      {/await}{/if}
  </div>
</main>

{#if solo.dialog?.name === 'options'}
  <OptionsDialog {options} {onclose} onplay={() => solo.chooseWord()} />
{:else if solo.dialog?.name === 'history'}
  <HistoryDialog {solo} {onclose} />
{:else if solo.dialog?.name === 'daily'}
  <DailyDialog result={solo.dialog.result} today={games.today} {onclose} />
{:else if solo.dialog?.name === 'two-players'}
  <TwoPlayersDialog
    language={options.language.value}
    {onclose}
    onword={(entry, language) => solo.setWord(entry, language)}
    onready={() => solo.begin()}
  />
{/if}

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 38rem);
    justify-content: center;
    gap: clamp(0.5rem, 1.6dvh, 1rem) var(--space-6);
  }

  .start {
    display: flex;
    gap: var(--space-2);
  }

  .start :first-child {
    flex: 1;
  }

  .side {
    margin-top: var(--space-3);
    gap: var(--space-4);
  }

  @media (max-height: 30rem) {
    main {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  @media (min-width: 52rem) and (min-height: 30.01rem) {
    main {
      grid-template: auto 1fr / minmax(0, 40rem) 19rem;
      padding-top: var(--space-3);
    }

    .game {
      grid-area: 1 / 1 / 3;
    }
  }

  section {
    border-color: var(--bad);
  }
</style>
