<!-- @component One game between teams, under the name of its winner. -->
<script lang="ts">
  import type { TeamGame } from '@forca/protocol';
  import { listOf, t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Actions from './Actions.svelte';
  import { timeOf } from './figures.ts';
  import type { Subject } from './results.svelte.ts';

  let { game, ondelete }: { game: TeamGame; ondelete: (subject: Subject) => void } = $props();

  const columns = $derived(t.report.columns);
  const first = $derived(game.teams.filter(({ place }) => place === 1).map(({ name }) => name));
  const title = $derived((first.length > 1 ? t.report.tie : t.report.winner)(listOf(first)));
</script>

<div>
  <h3><Icon name="crown" /> {title}</h3>
  <p class="small">{timeOf(game)}</p>
  <table class="report-table" aria-label="{title}, {timeOf(game)}">
    <thead>
      <tr>
        <th scope="col">{columns.team}</th>
        <th scope="col" class="number">{columns.points}</th>
        <th scope="col" class="number">{columns.errors}</th>
        <th scope="col" class="screen-only">
          <span class="visually-hidden">{columns.actions}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each game.teams as { id, name, score, errors, place } (id)}
        <tr>
          <th scope="row">{place}. <bdi translate="no">{name}</bdi></th>
          <td class="number" data-label={columns.points}>{score}</td>
          <td class="number" data-label={columns.errors}>{errors}</td>
          <Actions
            subject={{ choice: { result: id }, name, about: t.report.wholeRoom }}
            {ondelete}
          />
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    break-inside: avoid;
  }

  h3 {
    margin-top: var(--space-2);
  }

  p {
    margin-bottom: var(--space-2);
  }

  .report-table thead th:first-child {
    width: 50%;
  }
</style>
