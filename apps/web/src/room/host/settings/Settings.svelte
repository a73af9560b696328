<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { t } from '../../../i18n/text.svelte.ts';
  import Fold from '../../../ui/Fold.svelte';
  import LanguageChoice from '../../../ui/settings/LanguageChoice.svelte';
  import type { RoomSession } from '../../session.svelte.ts';
  import GameCards from './GameCards.svelte';
  import MoreSettings from './MoreSettings.svelte';
  import { SettingsEditor } from './settings-editor.svelte.ts';

  let { session }: { session: RoomSession } = $props();

  const editor = untrack(() => SettingsEditor.of(session));
  const { settings } = $derived(editor);
  // The lobby sends a host here for a list that the room lacks.
  onMount(() => void (editor.showsMore ||= settings.setter === 'list' && !session.view.list));
</script>

<GameCards {settings} onchange={(changes) => editor.change(changes)} />
<LanguageChoice value={settings.language} onchange={(language) => editor.change({ language })} />
<Fold title={t.settings.more} bind:open={editor.showsMore}><MoreSettings {editor} /></Fold>
<div role="status">
  {#if editor.holdsList}
    <p>{t.settings.listWaits}</p>
  {:else if session.view.you.nextSettings}
    <p>{t.settings.fromNextRound}</p>
  {/if}
</div>

<style>
  :global(dialog):has([role='status']) {
    --dialog-width: var(--page-width);
  }

  [role='status'] {
    position: sticky;
    bottom: 0;
  }

  [role='status'] p {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--drawn);
    background: var(--marker);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
