<!-- @component The settings that few hosts need. -->
<script lang="ts">
  import { DRAWING_NAMES, hasBank, MODE_NAMES, MODE_TRAITS, SETTER_NAMES } from '@forca/engine';
  import { LIMITS, timerSecondsOf } from '@forca/engine';
  import type { Settings } from '@forca/engine';
  import { brand } from '../../../app/brand.svelte.ts';
  import { site } from '../../../app/site.svelte.ts';
  import { streaming } from '../../../app/streamer-mode.svelte.ts';
  import { t } from '../../../i18n/text.svelte.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import AccentChoice from '../../../ui/settings/AccentChoice.svelte';
  import ClueSettings from '../../../ui/settings/ClueSettings.svelte';
  import RulesChoice from '../../../ui/settings/RulesChoice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import type { SettingsEditor } from './settings-editor.svelte.ts';

  const ROUNDS: Settings['rounds'][] = ['auto', 1, 3, 5, 10, 20];
  const TURN_SECONDS = [15, 30, 60, 0];
  const MAX_PLAYERS = [2, 4, 8, 16, 40, LIMITS.players];

  let { editor }: { editor: SettingsEditor } = $props();

  const { settings } = $derived(editor);
  const { everyoneSets } = $derived(MODE_TRAITS[settings.mode]);
  const automatic = $derived.by(() => {
    if (everyoneSets) return t.settings.duelRounds;
    return settings.setter === 'rotate' ? t.settings.roundEach : t.settings.usualRounds;
  });

  const setters = $derived(
    SETTER_NAMES.filter((name) => name !== 'bank' || hasBank(settings.language)),
  );

  const filterHeld = $derived.by(() => {
    if (site.info?.familyFilter) return t.settings.filterHeldBy.server;
    return streaming.value ? t.settings.filterHeldBy.streamer : undefined;
  });

  if (!site.info) void site.load();

  /** A room made through the API may have a value that is not on offer here. */
  function including<Value>(options: Value[], value: Value): Value[] {
    return options.includes(value) ? options : [...options, value];
  }

  // The gallows goes by another name here, since a class may be looking at these settings.
  function drawingName(option: Settings['drawing']): string {
    if (option === 'any') return t.settings.eachPicks;
    return option === 'gallows' ? t.settings.traditional : t.board.drawings[option].name;
  }
</script>

<div>
  <section class="stack">
    <h3>{t.settings.sections.game}</h3>
    <Choice
      legend={t.settings.mode}
      options={MODE_NAMES}
      value={settings.mode}
      name={(mode) => t.lobby.modes[mode].name}
      about={t.lobby.modes[settings.mode].about}
      onchange={(mode) => editor.change({ mode })}
    />
    <RulesChoice inRoom value={settings.rules} onchange={(rules) => editor.change({ rules })} />
    <Choice
      legend={t.settings.rounds}
      options={including(ROUNDS, settings.rounds)}
      value={settings.rounds}
      name={(rounds) => (rounds === 'auto' ? t.settings.automatic : String(rounds))}
      about={settings.rounds === 'auto' ? automatic : undefined}
      onchange={(rounds) => editor.change({ rounds })}
    />
    <Choice
      legend={t.settings.timers[settings.mode]}
      options={including(TURN_SECONDS, settings.turnSeconds)}
      value={settings.turnSeconds}
      name={(seconds) =>
        seconds ? `${timerSecondsOf({ ...settings, turnSeconds: seconds })} s` : t.lobby.noHurry}
      about={settings.turnSeconds ? undefined : t.settings.noHurryAbout}
      onchange={(turnSeconds) => editor.change({ turnSeconds })}
    />
  </section>
  <section class="stack">
    <h3>{t.settings.sections.words}</h3>
    {#if !everyoneSets}
      <Choice
        legend={t.settings.setter}
        options={setters}
        value={settings.setter}
        name={(setter) => t.settings.setters[setter].name}
        about={t.settings.setters[settings.setter].about}
        onchange={(setter) => editor.change({ setter })}
      />
      {#if settings.setter === 'bank'}
        <Lazy load={() => import('./BankSettings.svelte')} props={{ editor }} />
      {:else if settings.setter === 'list'}
        <Lazy
          load={() => import('./ListSettings.svelte')}
          text={['lists', 'secret']}
          props={{ editor }}
        />
      {/if}
    {/if}
    <AccentChoice
      language={settings.language}
      value={settings.accents}
      onchange={(accents) => editor.change({ accents })}
    />
    <ClueSettings {settings} onchange={(changes) => editor.change(changes)} />
  </section>
  <section class="stack">
    <h3>{t.settings.sections.room}</h3>
    <Choice
      legend={t.settings.roomDrawing}
      options={['any', ...DRAWING_NAMES] as const}
      value={settings.drawing}
      name={drawingName}
      about={brand.gentle ? t.settings.gentleAbout : undefined}
      onchange={(drawing) => editor.change({ drawing })}
    />
    <Choice
      legend={t.settings.ranking}
      options={[true, false]}
      value={settings.ranking}
      name={(shown) => (shown ? t.settings.rankingShown : t.settings.rankingHidden)}
      about={settings.ranking ? undefined : t.settings.rankingHiddenAbout}
      onchange={(ranking) => editor.change({ ranking })}
    />
    <Choice
      legend={t.settings.maxPlayers}
      options={including(MAX_PLAYERS, settings.maxPlayers)}
      value={settings.maxPlayers}
      name={String}
      about={settings.maxPlayers < LIMITS.players ? t.settings.maxPlayersAbout : undefined}
      onchange={(maxPlayers) => editor.change({ maxPlayers })}
    />
    <Switch
      label={t.settings.chat}
      checked={settings.chat}
      onchange={(chat) => editor.change({ chat })}
    />
    <Switch
      label={t.settings.familyFilter}
      about={filterHeld ?? t.settings.familyFilterAbout}
      disabled={filterHeld !== undefined}
      checked={settings.familyFilter}
      onchange={(familyFilter) => editor.change({ familyFilter })}
    />
  </section>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-5);
  }

  h3 {
    border-bottom: 2px dashed var(--faint);
  }
</style>
