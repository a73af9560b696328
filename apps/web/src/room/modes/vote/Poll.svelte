<!-- @component How many have voted in the open ballot, and how the last one went. -->
<script module lang="ts">
  import type { Ballot } from '@forca/engine';
  import { terms } from '../../../board/terms.ts';
  import { t } from '../../../i18n/text.svelte.ts';
  import type { RoundProps } from '../mode.ts';

  /** Says which letter a ballot played, and how it went. */
  export function ballotLine({ bars: [winner], verdict }: Ballot): string {
    if (!winner || !verdict) return t.vote.empty;
    return t.vote.played[verdict === 'out' ? 'miss' : verdict](terms.write(winner.letter));
  }
</script>

<script lang="ts">
  const MOST_BARS = 5;

  let { round }: RoundProps = $props();
  const id = $props.id();
</script>

{#if round.vote && (round.turn || round.vote.last)}
  {const { voted, voters, last } = $derived(round.vote)}
  <div class="poll card stack">
    {#if round.turn}
      <div class="turnout">
        <p class="hand">{t.vote.turnout(voted, voters)}</p>
        <div class="meter"><div style:width="{(100 * voted) / (voters || 1)}%"></div></div>
      </div>
    {/if}
    {#if last}
      {#key last.turn}
        {const { bars, verdict } = $derived(last)}
        {const rest = $derived(bars.slice(MOST_BARS).reduce((sum, { votes }) => sum + votes, 0))}
        <section class={verdict} aria-labelledby={id}>
          <p class="aside" {id}>{t.vote.lastBallot}</p>
          <p class="hand verdict">{ballotLine(last)}</p>
          <ol>
            {#each bars.slice(0, MOST_BARS) as { letter, votes } (letter)}
              <li>
                <span class="hand" translate="no">{terms.write(letter)}</span>
                <span class="bar" style:--share={votes / (bars[0]?.votes ?? votes)}></span>
                <b>{votes} <span class="visually-hidden">{t.vote.votes(votes)}</span></b>
              </li>
            {/each}
          </ol>
          {#if rest > 0}<p class="aside">{t.vote.others}: {rest}</p>{/if}
        </section>
      {/key}
    {/if}
  </div>
{/if}

<style>
  .poll {
    padding: 0.7em 0.9em;
    font-size: var(--poll-size, 1rem);
  }

  .turnout:not(:last-child) {
    padding-bottom: 0.7em;
    border-bottom: 2px dashed var(--faint);
  }

  .turnout p {
    font-size: var(--turnout-size, 1.5em);
    text-align: center;
  }

  .meter {
    height: 0.8em;
    margin-top: 0.2em;
    overflow: hidden;
    border: var(--stroke);
    border-radius: var(--drawn);
  }

  .meter div {
    height: 100%;
    background: var(--accent);
    transition: width 0.3s;
  }

  section {
    --verdict: var(--ink);
  }

  .hit {
    --verdict: var(--good);
  }

  .miss {
    --verdict: var(--bad);
  }

  .verdict {
    color: var(--verdict);
    font-size: 1.4em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    white-space: nowrap;
  }

  li .hand {
    width: 0.8em;
    font-size: 1.5em;
    line-height: 1;
    text-align: center;
  }

  .bar {
    width: calc(var(--share) * (100% - 4.2em));
    height: 0.95em;
    border-radius: var(--drawn-alt);
    background: var(--faint);
    animation: grow 0.6s ease-out;
  }

  li:first-child .bar {
    background: var(--verdict);
  }

  .aside {
    color: var(--soft);
    font-size: 0.875em;
  }

  @keyframes grow {
    from {
      width: 0;
    }
  }
</style>
