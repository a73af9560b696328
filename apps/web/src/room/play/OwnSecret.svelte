<!-- @component The word, for its setter or a finder, covered unless they hold "peek". -->
<script lang="ts">
  import { terms } from '../../board/terms.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import Peek from '../../secret/Peek.svelte';

  let { session }: { session: RoomSession } = $props();
  let held = $state(false);

  const { you, round } = $derived(session.view);
  const word = $derived(session.mask(you.word));
  // In a duel the hint is of the word that the viewer guesses, and not of their own.
  const hint = $derived(round?.duel ? undefined : session.mask(you.peekHint ?? you.hint));
  const own = $derived(round?.duel !== undefined || session.isMe(round?.setter));
</script>

<div class="row centred">
  <span class="small">{own ? t.room.yourWord : t.room.theWord}</span>
  <Peek secret="{word}. {hint ?? ''}" bind:held />
  <!-- A dictation. -->
  {#if own && you.sharedScreen}<Lazy
      load={() => import('../../board/HearButton.svelte')}
      props={{ word }}
    />{/if}
  {#if held}
    <p class="card">
      <span class="hand" translate="no">{terms.write(word ?? '')}</span>
      {#if hint}<span class="small">{hint}</span>{/if}
    </p>
  {/if}
</div>

<style>
  div {
    position: relative;
    min-height: var(--guess-row);
  }

  /* Above the finger that holds the button, and without moving it. */
  p {
    position: absolute;
    z-index: 2;
    bottom: 100%;
    display: grid;
    padding-block: var(--space-2);
  }

  .hand {
    font-size: 1.6rem;
    letter-spacing: 0.06em;
  }
</style>
