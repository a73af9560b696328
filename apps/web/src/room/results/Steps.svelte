<!-- @component The leaders, on steps as high as their places. Equal places stand level. -->
<script lang="ts">
  import type { Standing } from '@forca/engine';
  import Confetti from '../../board/drawings/Confetti.svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Avatar from '../players/Avatar.svelte';
  import type { RoomSession } from '../session.svelte.ts';

  const STARS: [number, number][] = [
    [18, 34],
    [282, 28],
    [84, 12],
    [222, 10],
    [290, 78],
    [8, 84],
  ];

  let { session, leaders }: { session: RoomSession; leaders: Standing[] } = $props();
</script>

<div class="steps">
  <svg class="doodle" viewBox="0 0 300 100" aria-hidden="true"><Confetti at={STARS} /></svg>
  <ol aria-label={t.results.podium}>
    {#each leaders as { seat, score, place } (seat)}
      <li style:--place={place}>
        <bdi class="hand" translate="no">{session.nameOf(seat)}</bdi>
        <Avatar {seat} />
        <p class="place-{place}">
          <span class="hand">{t.results.place(place)}</span>
          <b>{t.results.points(score)}</b>
        </p>
      </li>
    {/each}
  </ol>
</div>

<style>
  .steps {
    position: relative;
    padding-top: var(--space-4);
  }

  svg {
    position: absolute;
    top: 0;
    width: 100%;
    color: var(--ink);
  }

  ol {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    gap: var(--space-1);
    border-bottom: var(--stroke);
  }

  li {
    --avatar-size: min(clamp(3rem, 9dvh, 5.5rem), 95 * var(--cqw, 0.28vw));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    container-type: inline-size;
    flex: 0 1 31%;
    text-align: center;
    transform-origin: bottom;
    animation: pop 0.5s calc((3 - var(--place)) * 0.3s) var(--spring) backwards;
  }

  li:nth-child(2) {
    order: -1;
  }

  li:nth-child(4) {
    order: -2;
  }

  /* The paper hides a star that falls behind a long name. */
  bdi {
    background: var(--paper);
    font-size: clamp(0.85rem, 24 * var(--cqw, 0.28vw), clamp(1.15rem, 3dvh, 1.7rem));
  }

  p {
    display: grid;
    align-content: center;
    width: 100%;
    height: calc(max(3.6rem, min(8dvh, 4.5rem)) + (3 - var(--place)) * 4dvh);
    border: var(--stroke);
    border-bottom: 0;
    border-radius: 12px 8px 0 0 / 8px 13px 0 0;
    background: var(--crayon-5);
    color: var(--on-crayon);
    font-size: clamp(0.7rem, 19 * var(--cqw, 0.28vw), var(--text-s));
  }

  .place-1 {
    background: var(--crayon-0);
  }

  .place-2 {
    background: var(--crayon-1);
  }

  span {
    color: inherit;
    font-size: clamp(1.6rem, 4dvh, 2.6rem);
    line-height: 1;
  }
</style>
