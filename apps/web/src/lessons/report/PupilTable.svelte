<script lang="ts">
  import type { PupilReport } from '@forca/protocol';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Bar from './Bar.svelte';

  let { pupils, ondelete }: { pupils: PupilReport[]; ondelete: (name: string) => void } = $props();

  const columns = $derived(t.report.columns);
  const hasHomework = $derived(pupils.some(({ homework }) => homework.set > 0));
</script>

<table class="report-table" aria-label={t.report.tables.pupils}>
  <thead>
    <tr>
      <th scope="col">{columns.pupil}</th>
      <th scope="col">{columns.solved}</th>
      <th scope="col" class="number">{columns.errors}</th>
      <th scope="col" class="number">{columns.points}</th>
      {#if hasHomework}<th scope="col" class="number">{columns.homework}</th>{/if}
      <th scope="col">{columns.missed}</th>
      <th scope="col" class="screen-only">{columns.delete}</th>
    </tr>
  </thead>
  <tbody>
    {#each pupils as row (row.name)}
      {const { done, set } = $derived(row.homework)}
      <tr>
        <th scope="row">{row.name}</th>
        <td class="chart"><Bar figures={row} /></td>
        <td class="number" data-label={columns.errors}>{row.errors}</td>
        <td class="number" data-label={columns.points}>{row.points}</td>
        {#if hasHomework}<td class="number progress" data-label={columns.homework}>
            {set > 0 ? t.report.outOf(done, set) : ''}
          </td>{/if}
        <td data-label={columns.missed}>{row.missed.join(', ')}</td>
        <td class="action screen-only">
          <button
            class="icon-button"
            aria-label={t.report.deletePupil(row.name)}
            title={t.report.deletePupil(row.name)}
            onclick={() => ondelete(row.name)}
          >
            <Icon name="cross" />
          </button>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .progress {
    white-space: nowrap;
  }

  .action {
    width: var(--tap);
    padding: 0;
  }
</style>
