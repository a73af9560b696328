<script lang="ts">
  import { ACCENT_MODES, LANGUAGES, RULE_SET_NAMES, RULE_SETS } from '@forca/engine';
  import DrawingPicker from '../board/drawings/DrawingPicker.svelte';
  import { LANGUAGE_NAMES, t } from '../i18n/text.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { LEVELS, type Options } from './options.svelte.ts';

  interface Props {
    options: Options;
    onclose: () => void;
    onplay: () => void;
  }

  let { options, onclose, onplay }: Props = $props();

  const { language, level, rules, accents } = $derived(options);
  const text = $derived(t.solo.choices);
  const count = $derived(options.matching.length);
</script>

<Dialog title={t.solo.options} {onclose}>
  <Choice
    legend={text.language}
    options={LANGUAGES}
    value={language.value}
    name={(option) => LANGUAGE_NAMES[option]}
    about={text.languageAbout}
    onchange={(option) => (language.value = option)}
  />
  <div>
    <label>
      <b>{t.board.category}</b>
      <select
        class="line"
        bind:value={() => options.category?.id ?? '', (id) => options.chooseCategory(id)}
      >
        <option value="">{text.everyCategory}</option>
        {#each options.bank?.categories ?? [] as { id, name } (id)}
          <option value={id} lang={language.value}>{name}</option>
        {/each}
      </select>
    </label>
    <p class="small" aria-live="polite">
      {#if options.bank}
        {count > 0 ? text.wordCount(count) : text.noneAtLevel}
      {:else if options.failed}
        {t.solo.noWords}
      {/if}
    </p>
  </div>
  <Choice
    legend={text.difficulty}
    options={LEVELS}
    value={level.value}
    name={(option) => text.levels[option].name}
    about={text.levels[level.value].about}
    onchange={(option) => (level.value = option)}
  />
  <Choice
    legend={text.rules}
    options={RULE_SET_NAMES}
    value={rules.value}
    name={(option) => t.board.rules[option].name}
    about="{t.board.rules[rules.value].about} {text.hintPrice(-RULE_SETS[rules.value].hint)}"
    onchange={(option) => (rules.value = option)}
  />
  <Choice
    legend={text.accents}
    options={ACCENT_MODES}
    value={accents.value}
    name={(option) => text.accentModes[option].name}
    about={text.accentModes[accents.value].about}
    onchange={(option) => (accents.value = option)}
  />
  <DrawingPicker />
  <footer class="stack">
    <button class="button primary" onclick={onplay}>{text.play}</button>
  </footer>
</Dialog>

<style>
  b {
    font-size: var(--text-s);
  }

  select {
    margin-bottom: var(--space-1);
    font-size: var(--text-l);
  }

  option {
    background: var(--card);
  }

  footer {
    position: sticky;
    bottom: calc(var(--space-4) * -1);
    margin-block: calc(var(--space-2) * -1) calc(var(--space-4) * -1);
    padding-block: var(--space-2) var(--space-4);
    background: var(--card);
  }
</style>
