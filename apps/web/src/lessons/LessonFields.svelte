<!-- @component The title and settings of a lesson. -->
<script lang="ts">
  import { ACCENT_MODES, DRAWING_NAMES, LANGUAGES, LIMITS, RULE_SET_NAMES } from '@forca/engine';
  import type { LessonSettings } from '@forca/protocol';
  import { LANGUAGE_NAMES, t } from '../i18n/text.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Fold from '../ui/Fold.svelte';

  let { title = $bindable(), settings = $bindable() }: { title: string; settings: LessonSettings } =
    $props();

  const MODES = ['vote', 'turns', 'race'] as const;
  const ROUNDS = ['all', 5, 10, 20] as const;

  const text = $derived(t.lessons.fields);
  const gist = $derived(
    [
      LANGUAGE_NAMES[settings.language],
      text.accents[settings.accents].name,
      text.modes[settings.mode].name,
    ].join(' · '),
  );

  function change(changes: Partial<LessonSettings>): void {
    settings = { ...settings, ...changes };
  }
</script>

<label class="field">
  {text.title}
  <input
    class="line"
    bind:value={title}
    maxlength={LIMITS.lessonTitleLength}
    placeholder={text.titleExample}
    autocomplete="off"
  />
</label>
<Fold title={text.settings} {gist}>
  <Choice
    legend={text.language}
    options={LANGUAGES}
    value={settings.language}
    name={(language) => LANGUAGE_NAMES[language]}
    onchange={(language) => change({ language })}
  />
  <Choice
    legend={text.accent}
    options={ACCENT_MODES}
    value={settings.accents}
    name={(accents) => text.accents[accents].name}
    about={text.accents[settings.accents].about}
    onchange={(accents) => change({ accents })}
  />
  <Choice
    legend={text.mode}
    options={MODES}
    value={settings.mode}
    name={(mode) => text.modes[mode].name}
    about={text.modes[settings.mode].about}
    onchange={(mode) => change({ mode })}
  />
  <Choice
    legend={text.rounds}
    options={ROUNDS as readonly LessonSettings['rounds'][]}
    value={settings.rounds}
    name={(rounds) => (rounds === 'all' ? text.all : String(rounds))}
    about={text.roundsAbout}
    onchange={(rounds) => change({ rounds })}
  />
  <Choice
    legend={text.rules}
    options={RULE_SET_NAMES}
    value={settings.rules}
    name={(rules) => t.board.rules[rules].name}
    about={t.board.rules[settings.rules].about}
    onchange={(rules) => change({ rules })}
  />
  <Choice
    legend={t.board.drawing}
    options={[...DRAWING_NAMES, 'any'] as const}
    value={settings.drawing}
    name={(drawing) => (drawing === 'any' ? text.anyDrawing : t.board.drawings[drawing].name)}
    onchange={(drawing) => change({ drawing })}
  />
</Fold>
