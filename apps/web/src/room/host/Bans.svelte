<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import type { RoomSession } from '../session.svelte.ts';

  let { session }: { session: RoomSession } = $props();

  function lift(ban: string, { detail }: MouseEvent): void {
    // The next ban moves up under the second tap of a double tap.
    if (detail <= 1) void session.send({ type: 'unban', ban });
  }
</script>

<ul class="stack">
  {#each session.view.you.bans ?? [] as ban (ban.id)}
    {const name = $derived(session.mask(ban.name ?? t.room.someone))}
    <li>
      <bdi class="hand" translate="no">{name}</bdi>
      <button
        class="button compact"
        aria-label={t.hosting.unbanOf(name)}
        onclick={(event) => lift(ban.id, event)}
      >
        {t.hosting.unban}
      </button>
    </li>
  {/each}
</ul>
<p class="small">{t.hosting.unbanAbout}</p>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) max-content;
    align-items: center;
    gap: var(--space-2);
  }

  bdi {
    font-size: var(--text-l);
  }
</style>
