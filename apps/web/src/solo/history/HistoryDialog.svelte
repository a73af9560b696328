<script lang="ts">
  import { LIMITS, MAX_ERRORS } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { downloadJson } from '../save-slot.ts';
  import type { Solo } from '../solo.svelte.ts';
  import GameList from './GameList.svelte';
  import { parseFile, type FileProblem } from './import-file.ts';
  import WaitingGames from './WaitingGames.svelte';

  let { solo, onclose }: { solo: Solo; onclose: () => void } = $props();

  const games = $derived(solo.games);
  const text = $derived(t.solo.history);
  const stats = $derived(games.stats);
  const figures = $derived([
    [text.played, stats.played],
    [text.winRate, `${Math.round(stats.winRate * 100)}%`],
    [text.streak, stats.streak],
    [text.bestStreak, stats.bestStreak],
  ]);

  const most = $derived(Math.max(...stats.gamesByErrors, 1));

  let picker: HTMLInputElement;
  let report: { message: string; failed: boolean } | undefined = $state();

  const transfer = $derived(t.solo.transfer);

  async function importFile(file: File): Promise<NonNullable<typeof report>> {
    if (file.size > LIMITS.soloImportBytes) return refusal(transfer.tooLarge);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return refusal(transfer.unreadable);
    const save = parseFile(new Uint8Array(bytes));
    if (!save.ok) return refusal(causeOf(save));

    const { finished, unfinished, differing } = games.import(save.value);
    const news = [
      finished > 0 && transfer.finished(finished),
      unfinished.length > 0 && transfer.inProgress(unfinished.length),
      differing > 0 && transfer.differing(differing),
    ];
    return { message: news.filter(Boolean).join(' ') || transfer.nothingNew, failed: false };
  }

  function causeOf(problem: FileProblem): string {
    if (!('number' in problem)) return transfer[problem.code];
    return transfer[problem.code](problem.number, transfer.fields[problem.field ?? 'other']);
  }

  function refusal(cause: string): NonNullable<typeof report> {
    return { message: `${cause} ${transfer.unchanged}`, failed: true };
  }

  async function onchange(): Promise<void> {
    const file = picker.files?.[0];
    if (file) report = await importFile(file);
    // Otherwise picking the same file again would do nothing.
    picker.value = '';
  }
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
    <figure>
      <ol>
        {#each stats.gamesByErrors as count, errors (errors)}
          <li>
            <span class="visually-hidden">{text.bar(errors, count)}</span>
            <span class="small" aria-hidden="true">{count || ''}</span>
            <span class={['bar', { lost: errors === MAX_ERRORS }]} style:--share={count / most}
            ></span>
            <span class="hand" aria-hidden="true">{errors}</span>
          </li>
        {/each}
      </ol>
      <figcaption class="small">{text.chart}</figcaption>
    </figure>
  {/if}
  <div class="row centred">
    <button
      class="button compact"
      disabled={stats.played + games.waiting.length === 0 && !games.current}
      onclick={() => downloadJson('history', JSON.stringify(games.export()))}
    >
      {transfer.export}
    </button>
    <button class="button compact" onclick={() => picker.click()}>{transfer.import}</button>
    <input type="file" accept=".json,application/json" hidden bind:this={picker} {onchange} />
  </div>
  <p class={['small centred', { problem: report?.failed }]} role="status">
    {report?.message ?? transfer.about}
  </p>
  {#if games.waiting.length > 0}<WaitingGames {solo} />{/if}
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

  dl div {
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

  figure {
    text-align: center;
  }

  ol {
    display: flex;
    align-items: end;
  }

  li {
    position: relative;
    display: grid;
    flex: 1;
  }

  .bar {
    height: calc(var(--share) * 3.5rem);
    margin-inline: 18%;
    border-radius: 7px 4px 0 0;
    background: repeating-linear-gradient(-50deg, currentColor 0 2px, transparent 0 5px);
    box-shadow: inset 0 0 0 2px;
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  li .hand {
    border-top: var(--stroke);
    font-size: 1.2rem;
  }
</style>
