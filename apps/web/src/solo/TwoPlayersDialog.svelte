<!-- @component One player types a word, unseen, and hands the device to the other. -->
<script lang="ts">
  import { letterCountOf, normalise, parseEntry, spoilingDetailsOf } from '@forca/engine';
  import type { Entry, Language } from '@forca/engine';
  import { explain, nativeName, t } from '../i18n/text.svelte.ts';
  import { fieldsOf } from '../lists/entry-fields.ts';
  import LanguageOffer from '../secret/LanguageOffer.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import LanguageChoice from '../ui/settings/LanguageChoice.svelte';

  interface Props {
    language: Language;
    onword: (entry: Entry, language: Language) => void;
    /** The device has changed hands. */
    onready: () => void;
    onclose: () => void;
  }

  let { language, onword, onready, onclose }: Props = $props();
  const draft = $state(fieldsOf());
  let hidden = $state(true);
  let problem = $state('');
  let spoils = $state(false);
  let handingOver = $state(false);

  const text = $derived(t.solo.twoPlayers);
  const letters = $derived(letterCountOf(normalise(draft.word), language));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const parsed = parseEntry(draft, language);
    if (!parsed.ok) problem = explain(parsed);
    else if (!spoils && spoilingDetailsOf(parsed.value).length > 0) spoils = true;
    else {
      onword(parsed.value, language);
      handingOver = true;
    }
  }

  function oninput(): void {
    problem = '';
    spoils = false;
  }

  function switchTo(chosen: Language): void {
    language = chosen;
    problem = '';
  }

  /** Once the word is set, any way out of the dialog begins its game. */
  function close(): void {
    if (handingOver) onready();
    onclose();
  }
</script>

<Dialog title={t.solo.kinds.given} onclose={close}>
  {#if handingOver}
    <p>{text.handOver}</p>
    <button class="button primary large" onclick={close} {@attach (button) => button.focus()}>
      {text.ready}
    </button>
  {:else}
    <form class="stack" autocomplete="off" {onsubmit} {oninput}>
      <LanguageChoice value={language} about="" onchange={switchTo} />
      <div class="secret">
        <label class="field">
          {t.secret.word}
          <!-- svelte-ignore a11y_autofocus -->
          <input
            class={['line', { hidden }]}
            bind:value={draft.word}
            autofocus
            autocapitalize="none"
            autocorrect="off"
            spellcheck="false"
          />
        </label>
        <button
          type="button"
          class="icon-button"
          aria-label={t.secret.hide}
          aria-pressed={hidden}
          onclick={() => (hidden = !hidden)}
        >
          <Icon name={hidden ? 'hidden' : 'eye'} />
        </button>
      </div>
      <p class="small">{t.secret.letters(letters)} · {nativeName(language)}</p>
      <label class="field">
        {t.secret.category}<input class="line" bind:value={draft.category} />
      </label>
      <label class="field">
        {t.secret.hint}<input class={['line', { hidden }]} bind:value={draft.hint} />
      </label>
      {#if problem}<p class="problem" role="alert">{problem}</p>
        <LanguageOffer word={draft.word} {language} onswitch={switchTo} />{/if}
      {#if spoils}<p class="warning" role="alert">{t.secret.spoils}</p>{/if}
      <button
        class="button primary"
        onclick={(event) => event.detail > 1 && event.preventDefault()}
      >
        {spoils ? t.secret.anyway : text.done}
      </button>
    </form>
  {/if}
</Dialog>

<style>
  .secret {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    margin-bottom: calc(var(--space-2) * -1);
  }

  /* A password field would offer to remember the word. */
  .hidden {
    -webkit-text-security: disc;
  }
</style>
