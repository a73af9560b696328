<!-- @component A row for each pupil, which opens on each attempt and live game of theirs. -->
<script lang="ts">
  import type { Figures, PupilReport, PupilResult } from '@forca/protocol';
  import { t } from '../../i18n/text.svelte.ts';
  import Actions from './Actions.svelte';
  import Bar from './Bar.svelte';
  import { timeOf } from './figures.ts';
  import type { Subject } from './results.svelte.ts';

  interface Props {
    pupils: PupilReport[];
    onrename: (subject: Subject) => void;
    ondelete: (subject: Subject) => void;
  }

  let { pupils, onrename, ondelete }: Props = $props();
  let toggled: string[] = $state.raw([]);

  const columns = $derived(t.report.columns);
  const hasHomework = $derived(pupils.some(({ homework }) => homework.set > 0));
  const hasPractice = $derived(pupils.some(({ practice }) => practice.played > 0));

  /** Several attempts start open, since the pupil's own row counts each word only once. */
  function isOpen({ name, results }: PupilReport): boolean {
    return results.filter(({ homework }) => homework).length > 1 !== toggled.includes(name);
  }

  function toggle(name: string): void {
    toggled = toggled.includes(name) ? toggled.filter((each) => each !== name) : [...toggled, name];
  }

  function progressOf(done: number, set = 0): string {
    if (set === 0) return '';
    return done < set ? t.report.outOf(done, set) : t.report.finished;
  }

  const wasLive = ({ source }: PupilResult): boolean => source === 'live';
</script>

{#snippet figures(
  row: Figures & { points: number },
  present: boolean,
  progress: string,
  practice?: Figures,
)}
  <td class="chart">
    <Bar figures={row} otherwise={present ? t.report.present : t.report.begun} />
  </td>
  <td class="number" data-label={columns.errors}>{row.errors}</td>
  <td class="number" data-label={columns.points}>{row.points}</td>
  {#if hasHomework}<td class="number" data-label={columns.homework}>{progress}</td>{/if}
  {#if hasPractice}<td class="number" data-label={columns.practice}>
      {practice?.played ? t.report.outOf(practice.solved, practice.played) : ''}
    </td>{/if}
{/snippet}

<table class="report-table" aria-label={t.report.tables.pupils}>
  <thead>
    <tr>
      <th scope="col">{columns.pupil}</th>
      <th scope="col">{columns.solved}</th>
      <th scope="col" class="number">{columns.errors}</th>
      <th scope="col" class="number">{columns.points}</th>
      {#if hasHomework}<th scope="col" class="number">{columns.homework}</th>{/if}
      {#if hasPractice}<th scope="col" class="number">{columns.practice}</th>{/if}
      <th scope="col">{columns.missed}</th>
      <th scope="col" class="screen-only">
        <span class="visually-hidden">{columns.actions}</span>
      </th>
    </tr>
  </thead>
  <tbody>
    {#each pupils as pupil (pupil.name)}
      {const { name, homework, results } = $derived(pupil)}
      <tr>
        <th scope="row">
          <button class="opener" aria-expanded={isOpen(pupil)} onclick={() => toggle(name)}>
            <bdi translate="no">{name}</bdi>
          </button>
        </th>
        {@render figures(
          pupil,
          results.some(wasLive),
          progressOf(homework.done, homework.set),
          pupil.practice,
        )}
        <td data-label={columns.missed}><span translate="no">{pupil.missed.join(', ')}</span></td>
        <Actions subject={{ choice: { name }, name }} {onrename} {ondelete} />
      </tr>
      {#each isOpen(pupil) ? results : [] as result (result.id)}
        {const about = $derived(`${t.report.sources[result.source]} · ${timeOf(result)}`)}
        {const { set, repeated = 0, practice } = $derived({ ...result.homework })}
        <tr class="result">
          <th scope="row">{about}</th>
          {@render figures(result, wasLive(result), progressOf(result.played, set), practice)}
          <td>{repeated > 0 ? t.report.repeated(repeated) : ''}</td>
          <Actions subject={{ choice: { result: result.id }, name, about }} {onrename} {ondelete} />
        </tr>
      {/each}
    {/each}
  </tbody>
</table>

<style>
  .opener {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
  }

  @media screen {
    .opener::before {
      content: '';
      flex: none;
      width: 0.45rem;
      height: 0.45rem;
      border: solid currentColor;
      border-width: 0 2px 2px 0;
      rotate: -45deg;
    }

    .opener[aria-expanded='true']::before {
      rotate: 45deg;
    }
  }

  tbody tr.result {
    border-top: 0;
    background: var(--paper);
    font-size: var(--text-s);
  }

  .result th {
    padding-inline-start: var(--space-5);
    color: inherit;
    font: inherit;
  }

  @media screen and (max-width: 56rem) {
    tbody tr.result {
      margin-bottom: var(--space-2);
      padding-inline: var(--space-3);
      border-inline-start: 3px solid var(--faint);
    }

    .result th {
      min-height: 1.75rem;
      padding-inline-start: 0;
      font-weight: 700;
    }
  }
</style>
