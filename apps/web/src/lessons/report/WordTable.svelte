<script lang="ts">
  import { upperCase, type Language } from '@forca/engine';
  import type { WordReport } from '@forca/protocol';
  import { localeTag, t } from '../../i18n/text.svelte.ts';
  import Bar from './Bar.svelte';
  import { listed } from './figures.ts';

  let { words, language }: { words: WordReport[]; language: Language } = $props();

  const columns = $derived(t.report.columns);
  const tenths = $derived(
    new Intl.NumberFormat(localeTag(), {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    }),
  );
</script>

<table class="report-table" aria-label={t.report.tables.words}>
  <thead>
    <tr>
      <th scope="col">{columns.word}</th>
      <th scope="col">{columns.solved}</th>
      <th scope="col" class="number">{columns.meanErrors}</th>
      <th scope="col">{columns.wrongLetters}</th>
      <th scope="col">{columns.spellings}</th>
    </tr>
  </thead>
  <tbody>
    {#each words as row (row.word)}
      <tr>
        <th scope="row" lang={language} translate="no">{row.word}</th>
        <td class="chart"><Bar figures={row} /></td>
        <td class="number" data-label={columns.meanErrors}>
          {tenths.format(row.errors / row.played)}
        </td>
        <td data-label={columns.wrongLetters}>{upperCase(listed(row.wrongLetters), language)}</td>
        <td data-label={columns.spellings}>{listed(row.spellings)}</td>
      </tr>
    {/each}
  </tbody>
</table>
