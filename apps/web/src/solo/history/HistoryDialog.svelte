<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Games } from '../games.svelte.ts';
  import ErrorChart from './ErrorChart.svelte';
  import GameList from './GameList.svelte';
  import Transfer from './Transfer.svelte';

  let { games, onclose }: { games: Games; onclose: () => void } = $props();

  const text = $derived(t.solo.history);
  const stats = $derived(games.stats);
  const figures = $derived([
    [text.played, stats.played],
    [text.winRate, `${Math.round(stats.winRate * 100)}%`],
    [text.streak, stats.streak],
    [text.bestStreak, stats.bestStreak],
  ]);
</script>

<Dialog title={text.title} {onclose}>
  {#if stats.played === 0}
    <p>{text.empty}</p>
  {:else}
    <dl>
      {#each figures as [name, value] (name)}
        <div>
          <dt class="small">{name}</dt>
          <dd class="hand">{value}</dd>
        </div>
      {/each}
    </dl>
    <ErrorChart counts={stats.gamesByErrors} />
  {/if}
  <Transfer {games} />
  {#if stats.played > 0}<GameList history={games.history} total={stats.totalScore} />{/if}
</Dialog>

<style>
  dl {
    display: flex;
    justify-content: space-around;
    gap: var(--space-2);
    overflow-wrap: normal;
    text-align: center;
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: start;
  }

  dt {
    line-height: 1.1;
  }

  dd {
    font-size: 2rem;
  }
</style>
