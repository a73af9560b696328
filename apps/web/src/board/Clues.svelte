<!-- @component What stands beside the drawing: picture, category, errors left, hint, and any children. -->
<script lang="ts">
  import type { Details } from '@forca/engine';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/text.svelte.ts';
  import { terms } from './terms.ts';

  interface Props {
    /** Left out where there is no one board to count them on. */
    errors?: number;
    /** Those that this viewer may see. */
    details: Details;
    children?: Snippet;
  }

  let { errors, details, children }: Props = $props();

  const { category, hint, picture } = $derived(details);
  const left = $derived(terms.lives - (errors ?? 0));
</script>

{#if picture}<p class="emoji">{picture}</p>{/if}
{#if category}
  <p class="category hand">
    <span class="visually-hidden">{t.board.category}:</span>
    <mark>{category}</mark>
  </p>
{/if}
{#if errors !== undefined}
  <p class={['small', { problem: left <= 1 }]}>
    <svg
      class="doodle"
      style:--lives={terms.lives}
      viewBox="0 0 {terms.lives * 16} 14"
      aria-hidden="true"
    >
      {#each { length: terms.lives }, index (index)}
        <path
          class={{ spent: index >= left }}
          d="M{index * 16 + 7} 13c-13-9-4-16 0-9 5-7 13 0 0 9z"
        />
      {/each}
    </svg>
    {t.board.errorsLeft(left)}
  </p>
{/if}
{#if hint && hint !== picture}<p class="hint"><b>{t.board.hint}:</b> {hint}</p>{/if}
{@render children?.()}

<style>
  .emoji {
    font-family: 'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', sans-serif;
    font-size: var(--emoji-size, clamp(2.6rem, 15dvh - 2.6rem, 8rem));
    line-height: 1.1;
    animation: pop 0.25s ease-out;
  }

  .category {
    font-size: clamp(1.15rem, 3dvh, 1.8rem);
    line-height: 1.3;
    rotate: -2deg;
  }

  mark {
    padding-inline: 0.3em;
    border-radius: var(--drawn);
    background: var(--marker);
    box-decoration-break: clone;
    color: inherit;
  }

  svg {
    display: block;
    width: calc(var(--lives) * clamp(0.92rem, 2.3dvh, 1.4rem));
    max-width: 100%;
    margin-bottom: 2px;
    color: var(--bad);
    stroke-width: 1.2;
  }

  path {
    fill: currentColor;
    transition: fill 0.5s;
  }

  .spent {
    fill: transparent;
    stroke: var(--faint);
  }

  .hint {
    font-size: clamp(0.8rem, 1.9dvh, 1.1rem);
    line-height: 1.2;
    animation: pop 0.25s ease-out;
  }
</style>
