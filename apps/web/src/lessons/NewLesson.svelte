<script lang="ts">
  import { createLesson } from '@forca/client';
  import type { Entry } from '@forca/engine';
  import { DEFAULT_LESSON_SETTINGS } from '@forca/protocol';
  import { urlOf } from '../app/address.ts';
  import { router } from '../app/router.svelte.ts';
  import { explain } from '../i18n/explain.ts';
  import { interfaceLanguage, t } from '../i18n/text.svelte.ts';
  import ListPicker from '../lists/ListPicker.svelte';
  import { notices } from '../ui/notices.svelte.ts';
  import TopBar from '../ui/TopBar.svelte';
  import LessonFields from './LessonFields.svelte';
  import { heldLessons, holdLesson } from './saved-lessons.ts';

  const held = heldLessons();
  let title = $state('');
  let settings = $state.raw({ ...DEFAULT_LESSON_SETTINGS, language: interfaceLanguage() });
  let saving = false;

  async function save(entries: Entry[]): Promise<void> {
    if (saving) return;
    saving = true;
    const made = await createLesson(urlOf('.'), { title, settings, entries });
    saving = made.ok;
    if (!made.ok) return notices.show(explain(made));
    holdLesson({ ...made.value, title });
    await router.go(`l/${made.value.code}/teacher`);
  }
</script>

<svelte:head><title>{t.lessons.newTitle} · Forca</title></svelte:head>

<TopBar />
<main class="page">
  <header class="stack">
    <h1>{t.lessons.newTitle}</h1>
    <p>{t.lessons.pitch} <a href="teachers">{t.lessons.guide}</a></p>
  </header>
  {#if held.length > 0}
    <section class="note stack">
      <h2>{t.lessons.yours}</h2>
      <ul>
        {#each held as { code, title } (code)}
          <li><a class="hand" href="l/{code}/teacher">{title || t.lessons.untitled(code)}</a></li>
        {/each}
      </ul>
    </section>
  {/if}
  <section class="card stack">
    <LessonFields bind:title bind:settings />
    <h2 class="visually-hidden">{t.lessons.newList}</h2>
    <ListPicker language={settings.language} onuse={save} />
  </section>
  <p class="small">{t.lessons.kept}</p>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 38rem);
    justify-content: center;
    gap: var(--space-5);
  }

  header,
  .note {
    gap: var(--space-1);
  }

  li a {
    display: inline-block;
    padding-block: var(--space-2);
    font-size: var(--text-l);
  }
</style>
