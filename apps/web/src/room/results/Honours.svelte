<!-- @component The games that each player has won here, and this game's awards. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Avatar from '../players/Avatar.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import { awardsOf, tallyOf } from './honours.ts';

  let { session }: { session: RoomSession } = $props();

  const tally = $derived(tallyOf(session));
  const awards = $derived(awardsOf(session));
</script>

{#if tally.length > 0 || awards.length > 0}
  <div class="note honours">
    {#if tally.length > 0}
      <div class="tally">
        <p aria-hidden="true">{t.podium.gamesWon}</p>
        <ol aria-label={t.podium.gamesWon}>
          {#each tally as { seat, name, wins } (seat)}
            <li class="hand"><bdi translate="no">{name}</bdi> <b>{wins}</b></li>
          {/each}
        </ol>
      </div>
    {/if}
    {#if awards.length > 0}
      <ul aria-label={t.podium.awards}>
        {#each awards as { seat, name, title, about } (title)}
          <li>
            <Avatar {seat} />
            <p>
              <span class="hand">{title}</span>
              <span><bdi translate="no">{name}</bdi> · {about}</span>
            </p>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  .honours {
    --avatar-size: 2.4em;
    display: grid;
    gap: 0.6em;
    margin-top: var(--space-3);
    padding: 1.2em 1em 0.8em;
    font-size: var(--honours-size, var(--text-s));
    line-height: 1.25;
  }

  .tally,
  ol {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 1em;
  }

  .tally p,
  ul bdi {
    font-weight: 700;
  }

  .hand {
    font-size: 1.35em;
  }

  b {
    font-size: 1.25em;
  }

  ul {
    display: grid;
    gap: 0.5em;
  }

  .tally + ul {
    padding-top: 0.6em;
    border-top: 1.5px dashed var(--faint);
  }

  ul li {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }

  ul p {
    display: grid;
  }
</style>
