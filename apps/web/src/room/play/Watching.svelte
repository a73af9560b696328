<!-- @component Takes the keys' place for whoever cannot guess. Its children say how the round stands. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import { focusBoard } from '../../ui/focus.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import ReactionButtons from '../chat/ReactionButtons.svelte';
  import { isTeacher } from '../lobby/summary.ts';
  import type { RoundProps } from '../modes/mode.ts';
  import AfterRound from './AfterRound.svelte';
  import { hasSolved } from './own-part.ts';
  import Triumph from './Triumph.svelte';

  interface Props extends RoundProps {
    /** The board does not show the word, so whoever knows it may peek. */
    peeks: boolean;
    children?: Snippet;
  }

  let { session, round, peeks, children }: Props = $props();

  const { view } = $derived(session);
  const { you, players, settings, rounds, list } = $derived(view);
  const leads = $derived(
    isTeacher(view, you.seat ?? '') || (settings.setter === 'list' && session.isMe(list?.owner)),
  );

  // The key or the box that had the focus has just gone.
  onMount(() => {
    if (document.activeElement === document.body) focusBoard();
  });
</script>

<div class="stack" tabindex="-1" data-board>
  {#if hasSolved(view) && round.outcome !== 'void'}<Triumph {session} {round} />{/if}
  {#if round.outcome}
    <AfterRound {session} {round} />
  {:else if players[you.seat ?? '']?.sitsOut}
    <p class="centred">
      <span class="hand">{t.room.sitsOut}</span>
      {#if !leads && round.number < rounds}<span class="small">{t.room.joinsNext}</span>{/if}
    </p>
  {/if}
  {#if you.word && peeks && !round.outcome}<Lazy
      load={() => import('./OwnSecret.svelte')}
      props={{ session }}
    />{/if}
  {@render children?.()}
  {#if settings.chat && you.seat}
    <div class="reactions">
      <ReactionButtons onreact={(emoji) => session.send({ type: 'react', emoji })} />
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: clamp(0.4rem, 1.4dvh, 0.9rem);
  }

  p {
    display: grid;
  }

  .hand {
    font-size: var(--text-l);
  }

  .reactions {
    --reaction-size: 2.6rem;
    justify-self: center;
    width: min(100%, 20rem);
    padding-inline: var(--space-2);
    border: 2px solid var(--faint);
    border-radius: var(--drawn-alt);
    background: var(--card);
  }

  /* The open chat has the same buttons. */
  :global(body:has(.chat)) .reactions {
    display: none;
  }
</style>
