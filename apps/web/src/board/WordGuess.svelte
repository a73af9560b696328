<script lang="ts">
  import { t } from '../i18n/text.svelte.ts';

  interface Props {
    /** Nothing can be typed or sent. */
    disabled?: boolean;
    /** A guess can be drafted, but not sent yet. */
    waiting?: boolean;
    prompt?: string;
    /** Says whether the guess was taken. One that was not stays in the box. */
    onguess: (text: string) => boolean | Promise<boolean>;
  }

  let { disabled = false, waiting = false, prompt, onguess }: Props = $props();
  let draft = $state('');
  let input: HTMLInputElement;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!draft.trim()) input.focus();
    else if (await onguess(draft)) draft = '';
  }
</script>

<form {onsubmit}>
  <input
    bind:this={input}
    bind:value={draft}
    {disabled}
    aria-label={t.board.wholeWord}
    placeholder={prompt ?? t.board.wholeWordPrompt}
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="send"
    data-test="guess-input"
  />
  <button
    class={['button compact', { primary: draft.trim() }]}
    disabled={disabled || waiting}
    data-test="guess-button"
  >
    {t.board.guess}
  </button>
</form>

<style>
  form {
    display: flex;
    gap: var(--space-2);
    width: min(100%, 26rem);
    height: var(--guess-row);
    margin-inline: auto;
  }

  input {
    flex: 1;
    width: 0;
    padding-inline: var(--space-3);
    border: 2px dashed var(--soft);
    border-radius: var(--drawn-alt);
    background: var(--card);
    color: var(--ink);
    font: var(--text-l) var(--hand);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  input:disabled {
    border-color: var(--faint);
    background: none;
  }
</style>
