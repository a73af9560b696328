<!-- @component Other uses of a lesson's words: on paper, in another class, by a colleague, in a file. -->
<script lang="ts">
  import type { LessonPlan } from '@forca/protocol';
  import { spreadsheetBytes, writeList } from '@forca/words/list';
  import { download } from '../../app/keeping-work.ts';
  import { explain, t } from '../../i18n/text.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import CopyDialog from './CopyDialog.svelte';
  import LinkField from './LinkField.svelte';
  import type { TeacherSession } from './session.svelte.ts';

  let { session, plan }: { session: TeacherSession; plan: LessonPlan } = $props();
  let copying = $state(false);
  let wordsLink: string | undefined = $state();

  const text = $derived(t.lessons.reuse);

  async function share(): Promise<void> {
    const link = await session.wordsLink();
    if (link.ok) wordsLink = link.value;
    else notices.show(explain(link));
  }

  function exportWords(): void {
    const file = new Blob([spreadsheetBytes(writeList(plan.entries))], { type: 'text/csv' });
    download(`forca-${session.code}-${text.fileName}.csv`, file);
  }
</script>

<section class="card stack">
  <h2>{text.title}</h2>
  <div class="uses">
    <a class="button compact" href="l/{session.code}/worksheet">{text.worksheet}</a>
    <button class="button compact" onclick={() => (copying = true)}>{text.copy}</button>
    <button class="button compact" onclick={share}>{text.share}</button>
    <button class="button compact" onclick={exportWords}>{text.export}</button>
  </div>
</section>

{#if copying}
  <CopyDialog code={session.code} {plan} onclose={() => (copying = false)} />
{:else if wordsLink}
  <Dialog title={text.share} onclose={() => (wordsLink = undefined)}>
    <p>{t.lessons.colleague.about}</p>
    <p class="warning">{t.lessons.colleague.answers}</p>
    <LinkField url={wordsLink} label={t.lessons.colleague.label} secret />
    {#if session.reach !== 'internet'}<p class="small">{t.share.reach[session.reach]}</p>{/if}
  </Dialog>
{/if}

<style>
  .uses {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
