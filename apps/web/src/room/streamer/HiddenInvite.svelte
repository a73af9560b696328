<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import type { InviteLink } from '../invite/invite-link.ts';
  import CopyUnseen from './CopyUnseen.svelte';

  let { url, reach }: InviteLink = $props();
</script>

<div class="stack">
  <p class="row hand"><Icon name="hidden" />{t.lobby.codeHidden}</p>
  <CopyUnseen {url} label={t.lobby.copy} />
  {#if reach !== 'internet'}<p class="small">{t.lobby.reach[reach]}</p>{/if}
</div>

<style>
  div {
    gap: var(--space-2);
  }

  .hand {
    --icon-size: 2rem;
    font-size: 1.6rem;
  }
</style>
