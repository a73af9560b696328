<script lang="ts">
  import type { RoundView } from '@forca/engine';
  import { brand } from '../../app/brand.svelte.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import ActionButton from '../menu/ActionButton.svelte';
  import Avatar from '../players/Avatar.svelte';
  import type { RoomSession } from '../session.svelte.ts';
  import { headlineOf } from './headline.ts';
  import Timer from './Timer.svelte';

  const ICONS = {
    won: 'check',
    lost: 'cross',
    void: 'undo',
    paused: 'pause',
    waiting: 'pencil',
    mine: 'pencil',
  } as const;

  let { session, round }: { session: RoomSession; round: RoundView } = $props();

  const { title, tone, seat, note, button } = $derived(headlineOf(session, round));
  const { clockMs, rounds } = $derived(session.view);
</script>

<svelte:head><title>{tone === 'mine' ? '▶ ' : ''}{title} · {brand.name}</title></svelte:head>

<div class={['banner', tone, { highlighted: tone === 'mine' }]}>
  {#if seat}<Avatar {seat} />{:else}<Icon name={ICONS[tone]} />{/if}
  <div class="words">
    {#key title}<h1 style:--length={title.length}>{title}</h1>{/key}
    <p>
      {[round.variant !== 'challenge' && t.room.roundOf(round.number, rounds), note]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </div>
  {#if button && !session.watching}
    <div class="action"><ActionButton {session} action={button} class="compact primary" /></div>
  {/if}
  {#if clockMs && !(button && tone === 'paused')}<Timer {session} fullMs={clockMs} />{/if}
</div>

<style>
  .banner {
    --avatar-size: var(--banner-face, clamp(2.2rem, 5.4dvh, 3.2rem));
    --icon-size: calc(var(--avatar-size) * 0.8);
    display: flex;
    align-items: center;
    gap: clamp(0.4rem, 2vw, 0.9rem);
    padding: clamp(2px, 1.2dvh - 5px, 8px) clamp(0.4rem, 2vw, 1rem);
    border: 2px solid var(--faint);
    border-radius: var(--drawn-wide);
    background: var(--card);
    color: var(--ink);
    transition: background 0.3s;
  }

  .mine {
    border-color: var(--accent);
    background: var(--marker);
    box-shadow: 3px 4px 0 var(--shadow);
  }

  .won {
    border-color: var(--good);
    background: var(--good-wash);
    color: var(--good);
  }

  .lost {
    border-color: var(--bad);
    background: var(--bad-wash);
    color: var(--bad);
  }

  .paused,
  .void {
    border: 2px dashed var(--ink);
  }

  .words {
    container-type: inline-size;
    flex: 1;
  }

  /* A long name shrinks before it wraps, or the keys would jump at every turn. */
  h1 {
    --size: var(--headline-size, clamp(1.25rem, 3.2dvh, 2rem));
    color: inherit;
    font-size: clamp(
      max(1rem, var(--size) * 0.7),
      240 * var(--cqw, var(--board-cqw)) / var(--length),
      var(--size)
    );
    line-height: calc(var(--size) * 1.1);
    transform-origin: left;
    animation: pop 0.3s var(--spring);
  }

  p {
    color: var(--text);
    font-size: var(--note-size, clamp(0.75rem, 1.6dvh, 0.95rem));
    line-height: 1.25;
  }

  .action {
    --icon-size: initial;
    flex: none;
    color: var(--text);
  }

  .action > :global(button) {
    max-width: 30vw;
    padding-inline: min(var(--space-3), 2vw);
  }
</style>
