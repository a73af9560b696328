<script lang="ts">
  import { localDay, skeletonOf } from '@forca/engine';
  import { csvOf } from '@forca/words/list';
  import { onMount, untrack } from 'svelte';
  import { download } from '../../app/keeping-work.ts';
  import { explain, localeTag, t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import ConfirmDeletion from '../ConfirmDeletion.svelte';
  import type { TeacherSession } from '../teacher/session.svelte.ts';
  import { SHEETS, startOf } from './figures.ts';
  import Filters from './Filters.svelte';
  import PupilTable from './PupilTable.svelte';
  import RenameDialog from './RenameDialog.svelte';
  import { EVERYTHING, LessonResults, type Subject } from './results.svelte.ts';
  import './table.css';
  import TeamTable from './TeamTable.svelte';
  import WordTable from './WordTable.svelte';

  let { session }: { session: TeacherSession } = $props();
  let renaming: Subject | undefined = $state.raw();
  let deleting: Subject | undefined = $state.raw();
  let clearing = $state(false);

  const results = untrack(() => new LessonResults(session.client));
  const report = $derived(results.shown?.report);
  const { source, firstDay, lastDay } = $derived(results.shown?.selection ?? EVERYTHING);
  const filtered = $derived(Boolean(source ?? (firstDay || lastDay)));
  const hasResults = $derived(report !== undefined && report.games + report.attempts > 0);
  const listed = $derived(session.plan?.names ?? []);
  const absent = $derived.by(() => {
    const present = report?.pupils.map(({ name }) => skeletonOf(name)) ?? [];
    return listed.filter((name) => !present.includes(skeletonOf(name)));
  });

  const inWords = (time = Date.now()): string =>
    new Date(time).toLocaleDateString(localeTag(), { dateStyle: 'long' });
  /** Paper has no filters to look at. */
  const printedScope = $derived(
    [
      source && t.report.sources[source],
      firstDay && `${t.report.filter.firstDay} ${inWords(startOf(firstDay))}`,
      `${firstDay || lastDay ? t.report.filter.lastDay : ''} ${inWords(startOf(lastDay))}`,
    ]
      .filter(Boolean)
      .join(' · '),
  );

  function refresh(): void {
    if (!results.loading && !document.hidden) void results.load();
  }

  function listOf({ pupils = 0, games = 0, attempts = 0 }): string {
    const { counts } = t.report;
    return [
      pupils && counts.pupils(pupils),
      games && counts.games(games),
      attempts && counts.attempts(attempts),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function exportSheet(sheet: keyof typeof SHEETS): void {
    if (!report) return;
    const { files } = t.report;
    const scope = [source && files[source], firstDay, lastDay || localDay(new Date())];
    const name = ['forca', session.code, files[sheet], ...scope].filter(Boolean).join('-');
    download(`${name}.csv`, new Blob([csvOf(SHEETS[sheet](report))], { type: 'text/csv' }));
  }

  onMount(refresh);
</script>

<svelte:document onvisibilitychange={refresh} />

{#snippet heading(sheet: keyof typeof t.report.tables)}
  <header class="row">
    <h2>{t.report.tables[sheet]}</h2>
    <div class="row screen-only">
      <button
        class="button compact"
        aria-label="{t.report.csv}: {t.report.tables[sheet]}"
        onclick={() => exportSheet(sheet)}
      >
        {t.report.csv}
      </button>
      {#if sheet === 'pupils'}
        <button class="button compact" onclick={() => exportSheet('results')}>
          {t.report.resultsCsv}
        </button>
      {/if}
    </div>
  </header>
{/snippet}

<div class="report">
  {#if hasResults || filtered}
    <Filters selection={results.selection} onchange={(selection) => results.load(selection)} />
  {/if}
  <header class="row">
    <p class="summary" role="status">
      {#if report && hasResults}
        {listOf({ ...report, pupils: report.pupils.length })}
      {:else if report && !report.missing}
        {filtered ? t.report.filter.nothing : t.report.empty}
      {/if}
      <span class="print-only">· {printedScope}</span>
    </p>
    <div class="row screen-only">
      <button class="button compact" aria-busy={results.loading} onclick={refresh}>
        <Icon name="undo" />{t.report.refresh}
      </button>
      {#if hasResults}
        <button class="button compact" onclick={() => print()}>{t.report.print}</button>
      {/if}
    </div>
  </header>
  {#if results.problem}<p class="problem" role="alert">{explain(results.problem)}</p>{/if}
  {#if report?.missing}
    <p class="problem" role="alert">{t.report.incomplete(listOf(report.missing))}</p>
  {/if}
  {#if report?.undated}<p class="warning">{t.report.filter.undated(listOf(report.undated))}</p>{/if}
  {#if report?.unplayed}
    <div class="unplayed row screen-only">
      <p>{t.report.unplayed.count(report.unplayed)}</p>
      <button class="button compact" onclick={() => (clearing = true)}>
        {t.report.unplayed.clear}
      </button>
    </div>
  {/if}
  {#if report?.replay.length}
    <section class="note row screen-only">
      <div>
        <h2>{t.report.mostMissed}</h2>
        <p>{report.replay.join(', ')}</p>
      </div>
      <button
        class="button primary"
        aria-busy={session.starting}
        onclick={() => session.startLive(report.replay)}
      >
        {t.report.replay(report.replay.length)}
      </button>
    </section>
  {/if}
  {#if report?.words.length}
    <section class="card">
      {@render heading('words')}
      <WordTable words={report.words} language={session.plan?.settings.language ?? 'en'} />
    </section>
  {/if}
  {#if report?.pupils.length}
    <section class="card">
      {@render heading('pupils')}
      <PupilTable
        pupils={report.pupils}
        onrename={(subject) => (renaming = subject)}
        ondelete={(subject) => (deleting = subject)}
      />
      {#if absent.length > 0}
        <p class="absent"><b>{t.report.absent}:</b> {absent.join(', ')}</p>
      {/if}
    </section>
  {/if}
  {#if report?.teamGames.length}
    <section class="card">
      {@render heading('teams')}
      <div class="games">
        {#each report.teamGames as game, index (index)}
          <TeamTable {game} ondelete={(subject) => (deleting = subject)} />
        {/each}
      </div>
    </section>
  {/if}
  {#if hasResults}
    <p class="small">{t.report.method} <span class="screen-only">{t.lessons.kept}</span></p>
  {/if}
</div>

{#if renaming}
  <RenameDialog {results} subject={renaming} {listed} onclose={() => (renaming = undefined)} />
{/if}
{#if clearing}
  <ConfirmDeletion
    title={t.report.unplayed.clear}
    warning={t.report.unplayed.warning}
    ondelete={() => results.clearUnplayed()}
    onclose={() => (clearing = false)}
  />
{/if}
{#if deleting}
  {const subject = $derived(deleting)}
  <ConfirmDeletion
    title={(subject.about ? t.report.deleteResult : t.report.deletePupil)(subject.name)}
    warning={subject.about
      ? `${subject.about}. ${t.report.deleteResultWarning}`
      : t.report.deleteWarning}
    ondelete={() => results.delete(subject)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  .report > :global(*) {
    margin-bottom: var(--space-5);
  }

  header,
  .unplayed,
  .note {
    justify-content: space-between;
  }

  .card header {
    margin-bottom: var(--space-2);
    break-after: avoid;
  }

  .summary {
    font-weight: 700;
  }

  .absent {
    padding-top: var(--space-3);
    border-top: 1px dashed var(--faint);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-5) var(--space-6);
  }

  @media print {
    .card {
      padding: 0;
      border: 0;
    }
  }
</style>
