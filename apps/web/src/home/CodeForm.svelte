<script lang="ts">
  import { strayCodeCharacters } from '@forca/protocol';
  import { router } from '../app/router.svelte.ts';
  import { streaming } from '../app/streamer-mode.svelte.ts';
  import { t } from '../i18n/text.svelte.ts';
  import { codePath } from './navigation.ts';

  let typed = $state('');
  let refused = $state(false);
  let busy = $state(false);

  const problem = $derived.by(() => {
    const strays = strayCodeCharacters(typed).map((character) => `“${character}”`);
    if (strays.length > 0) return t.home.strayInCode(strays.join(', '));
    return typed.includes('/') ? t.home.badLink : t.home.badCode;
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    const path = await codePath(typed);
    refused = !path;
    if (path) await router.go(path);
    busy = false;
  }
</script>

<form class="note" aria-label={t.home.joinTitle} {onsubmit}>
  <h2>{t.home.joinTitle}</h2>
  <input
    class={['line', { hidden: streaming.value }]}
    bind:value={typed}
    oninput={() => (refused = false)}
    aria-label={t.home.code}
    aria-invalid={refused}
    placeholder={t.home.code}
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
  />
  <button class="button" aria-busy={busy}>{t.home.join}</button>
  {#if refused}<p class="problem" role="alert">{problem}</p>{/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content;
    gap: 0 var(--space-3);
    padding-block: var(--space-3);
    rotate: -0.8deg;
  }

  h2,
  p {
    grid-column: span 2;
  }

  input {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  .hidden:not(:placeholder-shown) {
    -webkit-text-security: disc;
  }

  @media (max-height: 42rem) {
    h2 {
      display: none;
    }

    form {
      padding-block: var(--space-2);
    }
  }
</style>
