<!-- @component The games in progress that are not on the board, newest first. -->
<script lang="ts">
  import { Match } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';
  import { kindName } from '../kind-name.ts';
  import type { Solo } from '../solo.svelte.ts';

  let { solo }: { solo: Solo } = $props();
  const { waiting, today } = $derived(solo.games);
</script>

<section aria-label={t.solo.history.waiting}>
  <b class="small">{t.solo.history.waiting}</b>
  <ul>
    {#each [...waiting].reverse() as game (game.id)}
      {const { masked, errors, category } = $derived(Match.restore(game.match))}
      <li>
        <div>
          <p class="hand" lang={game.match.language} translate="no">{masked}</p>
          <p class="small">
            {[kindName(game, today) ?? category, t.solo.history.errors(errors)]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        <button class="button compact" onclick={() => solo.resume(game.id)}>
          {t.solo.history.resume}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-2);
    border-bottom: 1px dashed var(--faint);
  }

  .hand {
    font-size: var(--text-l);
  }
</style>
