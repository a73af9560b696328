<script lang="ts">
  import { MAX_ERRORS } from '@forca/engine';
  import { t } from '../../i18n/text.svelte.ts';

  /** How many games ended with 0, 1, … 6 errors. */
  let { counts }: { counts: number[] } = $props();

  const most = $derived(Math.max(...counts, 1));
</script>

<figure>
  <ol>
    {#each counts as count, errors (errors)}
      <li>
        <span class="visually-hidden">{t.solo.history.bar(errors, count)}</span>
        <span class="small" aria-hidden="true">{count || ''}</span>
        <span class={['bar', { lost: errors === MAX_ERRORS }]} style:--share={count / most}></span>
        <span class="hand" aria-hidden="true">{errors}</span>
      </li>
    {/each}
  </ol>
  <figcaption class="small">{t.solo.history.chart}</figcaption>
</figure>

<style>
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

  .hand {
    border-top: var(--stroke);
    font-size: 1.2rem;
  }
</style>
