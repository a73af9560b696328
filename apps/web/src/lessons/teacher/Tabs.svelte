<!-- @component An open lesson. Its tabs share one page, so that unsaved edits outlast a look at another. -->
<script lang="ts">
  import type { LessonPlan } from '@forca/protocol';
  import { onDestroy, untrack } from 'svelte';
  import { urlOf } from '../../app/address.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import { roomPath } from '../../room/streamer/streaming.svelte.ts';
  import Report from '../report/Report.svelte';
  import { heldLesson } from '../saved-lessons.ts';
  import type { Desk } from './desk.svelte.ts';
  import Editor from './Editor.svelte';
  import { PlanDraft } from './plan-draft.svelte.ts';
  import Ways from './Ways.svelte';

  const TABS = ['teacher', 'results', 'words'] as const;

  let { desk, plan, first }: { desk: Desk; plan: LessonPlan; first?: string } = $props();
  let tab = $state(untrack(() => TABS.find((name) => name === first) ?? 'teacher'));

  const draft = untrack(() => new PlanDraft(desk, plan));
  const lastRoom = $derived(heldLesson(desk.code)?.rooms.at(-1));

  $effect(() => draft.keep());
  onDestroy(() => draft.remind());

  function show(next: typeof tab): void {
    tab = next;
    history.replaceState(null, '', urlOf(`l/${desk.code}/${next}`));
  }
</script>

<header class="row">
  <h1>{desk.title}</h1>
  {#if lastRoom}<a class="screen-only" href={roomPath(lastRoom)}>{t.lessons.backToRoom}</a>{/if}
</header>
<nav class="screen-only" aria-label={t.lessons.sections}>
  {#each TABS as name (name)}
    <button class="hand" aria-current={name === tab && 'page'} onclick={() => show(name)}>
      {t.lessons.tabs[name]}
    </button>
  {/each}
</nav>
{#if draft.changed && tab !== 'words'}
  <p class="problem screen-only">{t.lessons.editor.unsavedElsewhere}</p>
{/if}
{#if tab === 'teacher'}
  <Ways {desk} {plan} />
{:else if tab === 'results'}
  <Report {desk} />
{:else}
  <Editor {desk} {draft} />
{/if}

<style>
  header {
    justify-content: space-between;
  }

  nav {
    display: flex;
    gap: var(--space-1);
    margin-block: var(--space-3) var(--space-5);
    border-bottom: var(--stroke);
  }

  button {
    min-height: var(--tap);
    padding-inline: clamp(0.6rem, 3vw, 1.5rem);
    border: 2px solid transparent;
    border-bottom: 0;
    border-radius: 14px 9px 0 0 / 9px 15px 0 0;
    background: none;
    font-size: var(--text-l);
    white-space: nowrap;
  }

  [aria-current='page'] {
    border-color: var(--ink);
    background: var(--marker);
  }

  p {
    margin-bottom: var(--space-4);
  }
</style>
