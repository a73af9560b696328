<!-- @component Where a words-only link leads: a colleague's way to a lesson of their own. -->
<script lang="ts">
  import { fetchLessonWords, type ApiResult } from '@forca/client';
  import type { LessonWords } from '@forca/protocol';
  import { urlOf } from '../app/address.ts';
  import type { Params } from '../app/router.svelte.ts';
  import { explain, nativeName, t } from '../i18n/text.svelte.ts';
  import Excerpt from '../lists/Excerpt.svelte';
  import Fold from '../ui/Fold.svelte';
  import Message from '../ui/Message.svelte';
  import TopBar from '../ui/TopBar.svelte';
  import { makeLesson } from './make-lesson.ts';

  let { params }: { params: Params } = $props();
  let answer: ApiResult<LessonWords> | undefined = $state.raw();

  const text = $derived(t.lessons.colleague);

  async function load(): Promise<void> {
    const access = { code: params.code ?? '', key: location.hash.slice(1) };
    answer = await fetchLessonWords(urlOf('.'), access);
  }

  void load();
</script>

<svelte:head><title>{text.shared} · Forca</title></svelte:head>

<TopBar />
<main class="page">
  {#if answer?.ok}
    {const plan = $derived(answer.value)}
    <section class="card stack">
      <h1>{plan.title || text.shared}</h1>
      <p>
        <b>{t.lessons.wordCount(plan.entries.length)} · {nativeName(plan.settings.language)}</b>
      </p>
      <p>{text.invitation}</p>
      <p class="warning">{text.answersHere}</p>
      <button class="button primary large" onclick={() => makeLesson(plan)}>{text.make}</button>
      <Fold title={text.show}>
        <Excerpt items={plan.entries} first={100}>
          {#snippet item({ word, hint, picture })}
            <span class="hand" lang={plan.settings.language} translate="no">{picture} {word}</span>
            <span class="small">{hint}</span>
          {/snippet}
        </Excerpt>
      </Fold>
    </section>
  {:else if answer}
    {const cut = $derived(answer.code === 'not-teacher')}
    <Message title={t.lessons.unopened} text={cut ? text.cutShort : explain(answer)} mood="sad">
      {#if cut || answer.code === 'lesson-not-found'}
        <a class="button primary" href="lessons">{t.lessons.newTitle}</a>
      {:else}
        <button class="button primary" onclick={load}>{t.common.retry}</button>
      {/if}
    </Message>
  {/if}
</main>

<style>
  section {
    max-width: 34rem;
    margin: var(--space-4) auto 0;
  }

  .hand {
    margin-inline-end: var(--space-2);
    font-size: var(--text-l);
    font-variant-emoji: emoji;
    line-height: 1.5;
  }
</style>
