<!-- @component Emoji that drift up the edge of the screen, each with its sender's name. -->
<script lang="ts">
  import Name from '../../ui/Name.svelte';
  import type { RoomSession } from '../session.svelte.ts';

  const AT_ONCE = 8;
  const DRIFT_MS = 3000;

  let { session }: { session: RoomSession } = $props();
  /** The number of the last reaction that has drifted away. */
  let gone = $state(0);

  const drifting = $derived(
    session
      .chatOf('reaction')
      .filter(({ number }) => number > gone)
      .slice(-AT_ONCE),
  );

  // By timer, since with reduced motion no animation ends.
  function leaveLater(number: number): () => void {
    const timer = setTimeout(() => (gone = Math.max(gone, number)), DRIFT_MS);
    return () => clearTimeout(timer);
  }
</script>

<ul aria-live="polite">
  {#each drifting as line (line.number)}
    <li
      style:right="{(line.number % 3) * 1.1}rem"
      style:top="{(line.number % 4) * 2.4}rem"
      style:animation-duration="{DRIFT_MS}ms"
      {@attach () => leaveLater(line.number)}
    >
      {line.text}
      <small><Name name={session.nameOf(line.seat)} cut /></small>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: fixed;
    z-index: 4;
    inset: 14% var(--space-2) auto auto;
    pointer-events: none;
  }

  li {
    position: absolute;
    display: grid;
    justify-items: center;
    font-size: clamp(1.8rem, 4.5dvh, 3.5rem);
    line-height: 1.1;
    animation: drift ease-out forwards;
  }

  small {
    display: flex;
    max-width: 5.5em;
    padding-inline: var(--space-1);
    border-radius: var(--drawn);
    background: var(--card);
    font-size: max(0.75rem, 0.35em);
  }

  @keyframes drift {
    from {
      translate: 0 4rem;
      scale: 0.4;
    }

    15% {
      scale: 1.15;
    }

    75% {
      opacity: 1;
    }

    to {
      translate: 0 -3rem;
      opacity: 0;
    }
  }
</style>
