<!-- @component The form in which a secret is typed, checked and sent, in a room or as a challenge. -->
<script lang="ts">
  import { hasBank } from '@forca/engine';
  import { untrack, type Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { explain, nativeName, t, type Explainable } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { hidesSecrets } from './hiding.ts';
  import Peek from './Peek.svelte';
  import type { SecretWriter } from './secret-writer.svelte.ts';
  import SuggestedWords from './SuggestedWords.svelte';
  import Worth, { type Rater } from './Worth.svelte';

  interface Props {
    writer: SecretWriter;
    /** Left out where a word is worth nothing. */
    rater?: Rater;
    action: string;
    /** What going on with a word that the spelling check does not know would mean. */
    unknownCost: string;
    /** Others are known to watch this screen, so the word shows only during a peek. */
    watched: boolean;
    startsHidden?: boolean;
    focused: boolean;
    /** In place of the usual wording. */
    refusals?: Partial<Record<Explainable['code'], string>>;
    attachment?: Attachment<HTMLFormElement>;
    onsent?: () => void;
    /** Above the word. */
    children?: Snippet;
  }

  let {
    writer,
    rater,
    action,
    unknownCost,
    watched,
    startsHidden = false,
    focused,
    refusals,
    attachment,
    onsent,
    children,
  }: Props = $props();
  let peeking = $state(false);
  let hidden = $state(untrack(() => startsHidden || hidesSecrets.value));
  let input: HTMLInputElement;
  const id = $props.id();

  const { target, problem } = $derived(writer);
  const language = $derived(target.language);
  const covered = $derived(watched ? !peeking : hidden);
  const suggests = $derived(hasBank(language));
  const warned = $derived(writer.spoiler !== undefined || writer.suggestions !== undefined);

  $effect(() => {
    if (untrack(() => focused)) input.focus();
  });

  function oncorrect(word: string): void {
    writer.correct(word);
    input.focus();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (target.draft.word.trim() === '') input.focus();
    const done = onsent;
    if (await writer.send()) done?.();
  }
</script>

<form
  class={['stack', { hidden: covered, refused: problem }]}
  autocomplete="off"
  {onsubmit}
  {@attach attachment}
>
  {@render children?.()}
  <div class="field">
    <label for={id}>{t.secret.word}</label>
    <div class="secret">
      <input
        {id}
        class="line"
        bind:this={input}
        bind:value={target.draft.word}
        lang={language}
        aria-describedby="{id}-count"
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="send"
      />
      {#if !watched}<button
          type="button"
          class="icon-button"
          aria-label={t.secret.hide}
          aria-pressed={hidden}
          onclick={() => (hidesSecrets.value = hidden = !hidden)}
        >
          <Icon name={hidden ? 'hidden' : 'eye'} />
        </button>{/if}
    </div>
    <div class="row count">
      <p id="{id}-count">
        {t.secret.letters(writer.letters)} · {nativeName(language)}
      </p>
      {#if watched}<Peek secret={target.draft.word} bind:held={peeking} />{/if}
    </div>
    {#if rater}
      <!-- Par tells an onlooker something about the word. -->
      <div class={{ unseen: watched && covered }}>
        <Worth {rater} {language} word={target.draft.word} />
      </div>
    {/if}
  </div>
  {#if suggests && !watched && !hidden}
    {#key language}<SuggestedWords {writer} {rater} />{/key}
  {/if}
  {#if problem}<p class="problem" role="alert">
      {refusals?.[problem.code] ?? explain(problem)}
    </p>
    <Lazy
      load={() => import('./LanguageOffer.svelte')}
      props={{ word: target.draft.word, language, onswitch: target.switchLanguage }}
    />{/if}
  {#if writer.suggestions}
    <Lazy
      load={() => import('./SpellingWarning.svelte')}
      props={{
        suggestions: writer.suggestions,
        cost: unknownCost,
        hidden: covered,
        onshow: watched ? undefined : () => (hidden = false),
        oncorrect,
      }}
    />
  {/if}
  <div class="extras">
    <label class="field">
      {t.secret.category}
      <input class="line" bind:value={target.draft.category} />
    </label>
    <label class="field">
      {t.secret.hint}
      <input class="line hint" bind:value={target.draft.hint} />
    </label>
  </div>
  {#if writer.spoiler}<p class="warning" role="alert">
      {writer.spoiler === 'name' ? t.secret.nameSpoils : t.secret.spoils}
    </p>{/if}
  <div class="row">
    <!-- The second tap of a double tap must not overrule a warning that the first one raised. -->
    <button
      class={['button', { primary: !writer.suggestions?.length }]}
      aria-busy={writer.busy}
      onclick={(event) => event.detail > 1 && event.preventDefault()}
    >
      {warned ? t.secret.anyway : action}
    </button>
    {#if suggests && (watched || hidden)}
      <button type="button" class="button" onclick={() => writer.suggest()}>
        <Icon name="bulb" />
        {t.secret.suggest}
      </button>
    {/if}
  </div>
</form>

<style>
  form {
    padding-bottom: var(--space-1);
  }

  .secret {
    display: flex;
    align-items: center;
  }

  .secret input {
    font-size: clamp(1.6rem, 4dvh, 2.4rem);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  /* Capitals would show ß as SS, and drop Greek accents. A refusal may be about either. */
  .secret input:is(:lang(de), :lang(el)),
  .refused .secret input {
    text-transform: none;
  }

  /* Not a password field: browsers would offer to save it, and some block accents in one. */
  .hidden .secret input,
  .hidden .hint {
    -webkit-text-security: disc;
  }

  .count {
    justify-content: space-between;
    margin-top: var(--space-1);
  }

  .unseen {
    visibility: hidden;
  }

  .extras {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  .extras input {
    min-height: 2.25rem;
    font-size: 1.25rem;
  }

  .row .button {
    flex: 1 1 auto;
  }
</style>
