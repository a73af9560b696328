<script lang="ts">
  import type { Snippet } from 'svelte';
  import { brand } from '../app/brand.svelte.ts';
  import { muted } from '../app/sound.ts';
  import { t } from '../i18n/text.svelte.ts';
  import Icon from './Icon.svelte';
  import LanguageAndTheme from './LanguageAndTheme.svelte';

  interface Props {
    logo?: boolean;
    /** The page's menu holds the language and the theme. */
    hasMenu?: boolean;
    /** The page's own buttons, at the end of the bar. */
    children?: Snippet;
  }

  let { logo = true, hasMenu = false, children }: Props = $props();
</script>

<header class="page">
  {#if logo && brand.drawing}
    <a class="hand" href="./" translate="no" aria-label={t.common.home(brand.name)}>
      {brand.name}
    </a>{/if}
  {#if !hasMenu}<LanguageAndTheme />{/if}
  <button
    class="icon-button"
    aria-label={t.common.sound}
    aria-pressed={!muted.value}
    onclick={() => (muted.value = !muted.value)}
  >
    <Icon name={muted.value ? 'muted' : 'sound'} />
  </button>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: end;
    height: var(--bar-height);
    padding-bottom: 0;
  }

  a {
    margin-right: auto;
    font-size: clamp(1.6rem, 4dvh, 2.3rem);
    letter-spacing: 0.04em;
    text-decoration: underline dashed 2px;
    text-underline-offset: 0.15em;
    rotate: -3deg;
  }
</style>
