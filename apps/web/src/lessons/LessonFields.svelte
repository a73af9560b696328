<!-- @component The title and settings of a lesson. -->
<script lang="ts">
  import { DRAWING_NAMES, LIMITS, type ModeName } from '@forca/engine';
  import type { LessonSettings } from '@forca/protocol';
  import { t } from '../i18n/text.svelte.ts';
  import Choice from '../ui/Choice.svelte';
  import Fold from '../ui/Fold.svelte';
  import AccentChoice from '../ui/settings/AccentChoice.svelte';
  import { hasAccents } from '../ui/settings/AccentChoice.svelte';
  import ClueSettings from '../ui/settings/ClueSettings.svelte';
  import LanguageChoice from '../ui/settings/LanguageChoice.svelte';
  import RulesChoice from '../ui/settings/RulesChoice.svelte';
  import { PURPOSES, purposeOf, withLanguage, withPurpose } from './purposes.ts';

  let { title = $bindable(), settings = $bindable() }: { title: string; settings: LessonSettings } =
    $props();

  const ROUNDS = ['all', 5, 10, 20] as const;

  const text = $derived(t.lessons.fields);
  const modes: Partial<Record<ModeName, { name: string; about: string }>> = $derived(text.modes);
  const purpose = $derived(purposeOf(settings));
  const summary = $derived(
    [hasAccents(settings.language) && text.accents[settings.accents], modes[settings.mode]?.name]
      .filter(Boolean)
      .join(' · '),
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
<Choice
  legend={text.purpose}
  options={PURPOSES}
  value={purpose}
  name={(option) => (option ? text.purposes[option].name : '')}
  about={purpose ? text.purposes[purpose].about : text.ownMix}
  onchange={(option) => option && (settings = withPurpose(settings, option))}
/>
<LanguageChoice
  value={settings.language}
  onchange={(language) => (settings = withLanguage(settings, language))}
/>
<Fold title={text.settings} {summary}>
  <AccentChoice
    language={settings.language}
    value={settings.accents}
    onchange={(accents) => change({ accents })}
  />
  <ClueSettings {settings} onchange={change} />
  <Choice
    legend={text.mode}
    options={Object.keys(modes) as ModeName[]}
    value={settings.mode}
    name={(mode) => modes[mode]?.name ?? mode}
    about={modes[settings.mode]?.about}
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
  <RulesChoice value={settings.rules} onchange={(rules) => change({ rules })} />
  <Choice
    legend={t.board.drawing}
    options={[...DRAWING_NAMES, 'any'] as const}
    value={settings.drawing}
    name={(drawing) => (drawing === 'any' ? t.settings.eachPicks : t.board.drawings[drawing].name)}
    onchange={(drawing) => change({ drawing })}
  />
</Fold>
