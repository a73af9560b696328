<!-- @component A challenge for its sender, a player who has finished, or a spectator. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { seatsIn } from '../../../../app/saved-seats.ts';
  import { openSendPage } from '../../../../app/sender.ts';
  import Board from '../../../../board/Board.svelte';
  import { terms } from '../../../../board/terms.ts';
  import Word from '../../../../board/Word.svelte';
  import { t } from '../../../../i18n/text.svelte.ts';
  import { hidesSecrets } from '../../../../secret/hiding.ts';
  import Peek from '../../../../secret/Peek.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import Banner from '../../../play/Banner.svelte';
  import Triumph from '../../../play/Triumph.svelte';
  import type { RoundProps } from '../../mode.ts';
  import Details from './Details.svelte';
  import ShareButton from './ShareButton.svelte';
  import Standings from './Standings.svelte';

  let { session, round }: RoundProps = $props();
  let peeking = $state(false);
  let visibility: Document['visibilityState'] | undefined = $state();
  let area: HTMLElement;

  const sharedBrowser = untrack(() => seatsIn(session.seat.code).length > 1);
  const { you, settings } = $derived(session.view);
  const isSender = $derived(session.isMe(round.setter));
  const word = $derived(session.mask(round.word ?? you.word));
  // Others can still play the word, so it stays off a screen that they may see.
  const discreet = $derived(
    session.watchedByOthers || (isSender && (hidesSecrets.value || sharedBrowser)),
  );
  const covered = $derived(discreet && !peeking);
  const letters = $derived(word && !covered ? terms.alphabet.split(word) : round.face.board);
  const finished = $derived(Object.keys(round.points ?? {}).length);

  function sendWord(): void {
    void openSendPage({ name: session.seat.name, language: settings.language });
  }

  $effect(() => {
    const seenResults = finished;
    if (visibility === 'visible') untrack(() => session.remember({ seenResults }));
  });

  // The key or the button that had the focus has just gone.
  onMount(() => {
    if (document.activeElement === document.body) area.focus({ preventScroll: true });
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#snippet details()}
  <div class="row centred">
    {#if discreet && word}<Peek secret={word} bind:held={peeking} />{/if}
    <Details {session} {round} covered={discreet} />
  </div>
{/snippet}

<div class="columns" tabindex="-1" bind:this={area}>
  <div class="stack">
    <Banner {session} {round} />
    {#if round.outcome}
      <Board
        cells={round.outcome === 'won' || covered ? letters : round.board}
        errors={round.errors}
        status={round.outcome === 'won' ? 'won' : 'lost'}
        word={covered ? undefined : word}
      >
        <div class="stack centred">
          {#if round.outcome === 'won'}<Triumph {session} {round} />{/if}
          {@render details()}
        </div>
        <button class="button primary large" onclick={sendWord}>
          <Icon name="pencil" />{t.challenge.sendBack}
        </button>
      </Board>
    {:else}
      <div class="word"><Word cells={letters} /></div>
      {@render details()}
      {#if isSender}<ShareButton {session} {round} />{/if}
    {/if}
  </div>
  <div class="stack">
    <Standings {session} {round} showsLetters={!discreet} />
    {#if isSender}
      <button class="button" onclick={sendWord}>
        <Icon name="pencil" />{t.challenge.sendAnother}
      </button>
    {:else if round.outcome}
      <ShareButton {session} {round} />
    {/if}
  </div>
</div>

<style>
  .columns {
    --picture-height: clamp(6.5rem, min(19dvh, 40vw), 16rem);
    --second-column: 25rem;
  }

  .stack.centred {
    gap: var(--space-1);
  }

  .word {
    margin-top: var(--space-3);
  }
</style>
