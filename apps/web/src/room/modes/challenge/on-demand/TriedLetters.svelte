<!-- @component The letters that one player has tried, in order, with the misses struck out. -->
<script lang="ts">
  import { keysOf, type Face } from '@forca/engine';
  import { terms } from '../../../../board/terms.ts';
  import { t } from '../../../../i18n/text.svelte.ts';

  let { face }: { face: Face } = $props();

  const keys = $derived.by(() => {
    const found = keysOf(face.board, terms.alphabet);
    return face.tried.map((key) => ({ letter: terms.write(key), hit: found.includes(key) }));
  });
  const label = $derived(
    keys.map(({ letter, hit }) => t.board[hit ? 'keyHit' : 'keyMiss'](letter)).join('; '),
  );
</script>

<div class="row hand" translate="no" role="img" aria-label={label}>
  {#each keys as { letter, hit } (letter)}<span class={{ hit }}>{letter}</span>{/each}
</div>

<style>
  div {
    gap: 2px;
    font-size: 1.1rem;
  }

  span {
    width: 1.15em;
    border-radius: var(--drawn);
    background:
      linear-gradient(135deg, transparent 47%, currentColor 0 52%, transparent 0), var(--bad-wash);
    color: var(--bad);
    text-align: center;
    animation: pop 0.3s var(--spring);
  }

  .hit {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
