<script lang="ts">
  import { usesShareSheet } from '../../app/sharing.ts';
  import { site } from '../../app/site.svelte.ts';
  import { roomPath, streaming } from '../../app/streamer-mode.svelte.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import CopyUnseen from '../../ui/CopyUnseen.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { shareUnseen } from '../../ui/share-unseen.ts';
  import { roomLink } from './room-link.ts';

  let { code }: { code: string } = $props();
  let copied: boolean | undefined = $state();

  const { url, reach } = $derived(roomLink(code));

  async function share({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    copied = await shareUnseen(url, currentTarget, { url });
  }

  void site.load();
</script>

{#if streaming.value}
  <div class="stack">
    <p class="row hand"><Icon name="hidden" />{t.lobby.codeHidden}</p>
    <CopyUnseen {url} label={t.share.copy} />
    {#if reach !== 'internet'}<p class="small">{t.share.reach[reach]}</p>{/if}
  </div>
{:else}
  <div class="invite">
    <p class="code">
      <span class="small">{t.lobby.code}</span>
      <strong class="hand" translate="no">{code}</strong>
    </p>
    <div class="qr">
      {#if site.asked}<Lazy load={() => import('../../ui/QrCode.svelte')} props={{ url }} />{/if}
    </div>
    {#if site.asked}
      <button class="button" onclick={share}>
        <Icon name={copied ? 'check' : 'share'} />
        {usesShareSheet() ? t.share.share : t.share.copy}
      </button>
      <div class="link">
        {#if copied === false}
          <input
            value={url}
            readonly
            aria-label={t.lobby.link}
            {@attach (field) => (field.focus(), field.select())}
          />
        {/if}
        <p class="small" role="status">
          {#if copied !== undefined}{t.share[copied ? 'copied' : 'selected']}{/if}
        </p>
        {#if reach !== 'internet'}
          <details class="small">
            <summary>{t.share.reach[reach]} <u>{t.lobby.farAway}</u></summary>
            {t.lobby.overInternet}
            <code>cloudflared tunnel --url http://localhost:{location.port || 80}</code>
          </details>
        {/if}
      </div>
    {/if}
  </div>
{/if}
<a class="screen" href="{roomPath(code)}/screen" target="_blank" rel="noopener">
  <Icon name="screen" />{t.lobby.bigScreen}
</a>

<style>
  .screen {
    --icon-size: 1.1rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: fit-content;
    min-height: 2rem;
    font-size: var(--text-s);
  }

  .invite {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 38%;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }

  strong {
    display: block;
    font-size: calc(13.5 * var(--cqw, min(0.78vw, 0.22rem)));
    letter-spacing: 0.06em;
    white-space: nowrap;
    user-select: all;
  }

  .qr {
    grid-row: span 2;
    aspect-ratio: 1;
  }

  .button {
    padding-inline: var(--space-2);
    font-size: min(var(--text-l), 7 * var(--cqw, min(0.78vw, 0.22rem)));
  }

  .link {
    grid-column: span 2;
  }

  input {
    width: 100%;
    min-height: 2.25rem;
    padding-inline: var(--space-2);
    border: 1.5px dashed var(--soft);
    border-radius: var(--drawn-alt);
    background: none;
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  [role='status'] {
    color: var(--good);
    font-weight: 700;
  }

  summary {
    display: block;
    padding-bottom: var(--space-1);
    color: inherit;
    font: inherit;
  }

  code {
    display: block;
    margin-top: var(--space-1);
    user-select: all;
  }

  .stack {
    gap: var(--space-2);
  }

  .stack .hand {
    --icon-size: 2rem;
    font-size: 1.6rem;
  }
</style>
