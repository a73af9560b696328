<script lang="ts">
  import { parseRoomCode } from '@forca/protocol';
  import { router } from '../app/router.svelte.ts';
  import { t } from '../i18n/text.svelte.ts';
  import { roomPath, streaming } from '../room/streamer/streaming.svelte.ts';

  let typed = $state('');
  let refused = $state(false);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const code = parseRoomCode(typed);
    refused = !code;
    if (code) void router.go(roomPath(code));
  }
</script>

<form {onsubmit}>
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
  <button class="button">{t.home.join}</button>
</form>
{#if refused}<p class="problem" role="alert">{t.home.badCode}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content;
    gap: var(--space-3);
  }

  input {
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }

  .hidden:not(:placeholder-shown) {
    -webkit-text-security: disc;
  }
</style>
