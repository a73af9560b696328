<!-- @component The usual ways to play, each a picture and a line. -->
<script lang="ts">
  import type { Settings } from '@forca/engine';
  import { t } from '../../../i18n/text.svelte.ts';

  const CARDS = [
    {
      id: 'turns',
      picture: 'M13 22C15 6 36 3 45 15m1-8l-1 8-8-1M47 26C45 42 24 45 15 33m-1 8l1-8 8 1',
    },
    {
      id: 'race',
      picture:
        'M16 45q1-20 0-40m0 2q8-4 16 0t16 0l-1 20q-8 4-15 0t-16 0M27 5v20m10-16v20M16 17q8-4 16 0t15 0',
    },
    {
      id: 'duel',
      picture:
        'M10 43l2-9L41 5l7 7-29 29zM36 10l7 7M50 43l-2-9-8-8m-7 7l8 8 9 2M27 13l-8-8-7 7 8 8M24 10l-7 7',
    },
    {
      id: 'classroom',
      picture:
        'M8 5q22-2 44 0l-1 22q-21 2-42 0zM16 20h7m4 0h7m4 0h7M15 33a4 4 0 1 0 .1 0M9 47q6-9 12 0m9-14a4 4 0 1 0 .1 0M24 47q6-9 12 0m9-14a4 4 0 1 0 .1 0M39 47q6-9 12 0',
    },
  ] as const;

  let { settings, onchange }: { settings: Settings; onchange: (to: Partial<Settings>) => void } =
    $props();
  const group = $props.id();

  const chosen = $derived(settings.classroom ? 'classroom' : settings.mode);
</script>

<fieldset>
  <legend class="visually-hidden">{t.settings.game}</legend>
  {#each CARDS as { id, picture } (id)}
    {const { name, about } = $derived(
      id === 'classroom' ? t.settings.classroom : t.lobby.modes[id],
    )}
    <label class={{ chosen: id === chosen }}>
      <input
        type="radio"
        name={group}
        checked={id === chosen}
        aria-label={name}
        aria-describedby="{group}-{id}"
        onchange={() =>
          onchange(id === 'classroom' ? { classroom: true } : { classroom: false, mode: id })}
      />
      <svg class="doodle" viewBox="0 0 60 50" aria-hidden="true"><path d={picture} /></svg>
      <b class="hand">{name}</b>
      <span id="{group}-{id}">{about}</span>
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  @media (min-width: 56rem) {
    fieldset {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }

  label {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: var(--space-2);
    border: 2px solid var(--faint);
    border-radius: var(--drawn);
    background: var(--card);
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: center;
  }

  .chosen {
    border-color: var(--accent);
    background: var(--marker);
    box-shadow: 2px 3px 0 var(--shadow);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  svg {
    height: 2.75rem;
    color: var(--ink);
    stroke-width: 2.4;
  }

  b {
    font-size: var(--text-l);
  }
</style>
