<!-- @component The interface's language and theme, as two small buttons. -->
<script lang="ts">
  import { LOCALES, type Locale } from '@forca/protocol';
  import { theme } from '../app/browser.ts';
  import { currentLocale, nativeName, switchLocale, t } from '../i18n/text.svelte.ts';
  import Icon from './Icon.svelte';
  import { notices } from './notices.svelte.ts';

  const dark = $derived(theme.value === 'dark');

  // A select binding would add its runtime to every page.
  function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    switchLocale(select.value as Locale).catch(() => {
      select.value = currentLocale();
      notices.show(t.common.loadFailed);
    });
  }
</script>

<span class="language icon-button hand">
  <span aria-hidden="true">{currentLocale().toUpperCase()}</span>
  <select aria-label={t.common.language} onchange={choose}>
    {#each LOCALES as locale (locale)}<option
        value={locale}
        lang={locale}
        selected={locale === currentLocale()}
      >
        {nativeName(locale)}
      </option>{/each}
  </select>
</span>
<button
  class="icon-button"
  aria-label={t.common.darkTheme}
  aria-pressed={dark}
  onclick={() => (theme.value = dark ? 'light' : 'dark')}
>
  <Icon name={dark ? 'sun' : 'moon'} />
</button>

<style>
  .language {
    position: relative;
    font-size: 1.2rem;
  }

  .language:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--card);
    font: var(--text-m) var(--sans);
    opacity: 0;
    cursor: pointer;
  }
</style>
