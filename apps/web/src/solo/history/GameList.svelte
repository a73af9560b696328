<!-- @component Finished games, newest first. -->
<script lang="ts">
  import { localDay, type GameRecord } from '@forca/engine';
  import { localeTag, t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import { kindName } from '../kind-name.ts';

  const PAGE = 30;

  let { history, total }: { history: readonly GameRecord[]; total: number } = $props();
  let shown = $state(PAGE);

  const text = $derived(t.solo.history);
  const dates = $derived(new Intl.DateTimeFormat(localeTag(), { dateStyle: 'medium' }));
</script>

<table>
  <caption class="small">{t.solo.overall(total)}</caption>
  <thead>
    <tr class="small">
      <th>{text.word}</th>
      <th>{text.result}</th>
      <th>{text.score}</th>
    </tr>
  </thead>
  <tbody>
    {#each history.slice(-shown).reverse() as game (game.id)}
      {const kind = $derived(kindName(game, localDay(new Date(game.date))))}
      <tr>
        <td>
          <span class="hand" lang={game.language} translate="no">{game.word}</span>
          <span class="small">
            <time datetime={game.date}>{dates.format(Date.parse(game.date))}</time>
            {#if kind}· {kind}{/if}
          </span>
        </td>
        <td class="small {game.result}">
          <Icon name={game.result === 'won' ? 'check' : 'cross'} />
          {text[game.dropped ? 'dropped' : game.result]}
        </td>
        <td class="hand">{game.score}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if history.length > shown}
  <button class="button compact" onclick={() => (shown += PAGE)}>{text.more}</button>
{/if}

<style>
  table {
    --icon-size: 1rem;
    border-collapse: collapse;
  }

  caption {
    caption-side: bottom;
    text-align: end;
  }

  th,
  td {
    padding-block: var(--space-1);
    border-bottom: 1px dashed var(--faint);
    text-align: start;
  }

  tr > :not(:first-child) {
    padding-left: var(--space-2);
    white-space: nowrap;
  }

  tr > :last-child {
    text-align: end;
  }

  span {
    display: block;
  }

  .hand {
    font-size: var(--text-l);
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }
</style>
