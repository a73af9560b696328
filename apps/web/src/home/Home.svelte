<script lang="ts">
  import { heldLessons } from '../app/saved-lessons.ts';
  import { lastName } from '../app/saved-seats.ts';
  import { openSendPage } from '../app/sender.ts';
  import { t } from '../i18n/text.svelte.ts';
  import Lazy from '../ui/Lazy.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import StreamerSwitch from '../ui/StreamerSwitch.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import CodeForm from './CodeForm.svelte';
  import Hero from './Hero.svelte';
  import { createRoom } from './navigation.ts';
  import PlayAlone from './PlayAlone.svelte';
  import { RoomList } from './room-list.svelte.ts';
  import Waiting from './Waiting.svelte';

  const list = new RoomList();
  let name = $state(lastName());

  const awaited = $derived(list.waiting.length > 0);

  void list.refresh();
</script>

<svelte:head><title>Forca</title></svelte:head>
<svelte:document onvisibilitychange={() => document.hidden || list.refresh()} />

<TopBar logo={false} />
<main class="page">
  <div class="top stack">
    <Hero compact={awaited} />
    {#if awaited}<Waiting rooms={list.waiting} />{/if}
  </div>
  <div class="choices stack">
    <div class="card stack">
      <NameForm bind:name action={t.home.create} onname={createRoom}>
        {#snippet beside()}
          <button type="button" class="button primary" onclick={() => openSendPage({ name })}>
            {t.common.sendWord}
          </button>
        {/snippet}
      </NameForm>
      <p class="small centred promise">{t.home.promise}</p>
    </div>
    <CodeForm />
    <PlayAlone {name} />
    <div class="centred more">
      <p><a href="lessons">{heldLessons().length > 0 ? t.home.lessons : t.home.teachers}</a></p>
      <div class="last">
        <StreamerSwitch />
        <a href="privacy">{t.common.privacy}</a>
      </div>
    </div>
  </div>
  {#if list.others.length > 0 || list.hasMore}
    <div class="rooms"><Lazy load={() => import('./MyRooms.svelte')} props={{ list }} /></div>
  {/if}
</main>

<style>
  main {
    --gap: clamp(0.6rem, 4dvh - 0.8rem, 1.5rem);
    display: grid;
    grid-template-columns: minmax(0, 24rem);
    justify-content: center;
    gap: var(--gap);
    padding-bottom: var(--space-1);
  }

  .choices {
    gap: var(--gap);
  }

  .card {
    container-type: inline-size;
    gap: var(--space-2);
    padding-block: var(--space-3);
  }

  .card :global(.button) {
    min-height: clamp(var(--tap), 6dvh, 3.25rem);
    padding-inline: var(--space-2);
    font-size: clamp(1.1rem, 7 * var(--cqw, 0.9vw), 1.5rem);
  }

  .more {
    font-size: var(--text-s);
    text-wrap: balance;
  }

  .last {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    column-gap: var(--space-4);
  }

  .rooms {
    grid-column: 1 / -1;
    padding-bottom: var(--space-5);
  }

  @media (max-height: 42rem) {
    .promise {
      display: none;
    }
  }

  @media (min-width: 56rem) {
    main {
      grid-template-columns: minmax(0, 30rem) 24rem;
      align-items: center;
      gap: var(--space-4) 5rem;
      min-height: calc(100dvh - 10rem);
    }
  }

  @media (min-width: 38rem) and (max-height: 30rem) {
    main {
      grid-template-columns: repeat(2, minmax(0, 24rem));
      align-items: start;
      gap: var(--space-4);
    }
  }
</style>
