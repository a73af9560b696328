<script lang="ts">
  import { explain, t, type Explainable } from '../../i18n/text.svelte.ts';
  import Message from '../../ui/Message.svelte';

  let { code, onretry }: { code: Explainable['code']; onretry: () => void } = $props();

  const { removed, banned, refused } = $derived(t.room.join);
  const gone = $derived(t.roomGone);
  const titles: Partial<Record<typeof code, string>> = $derived(t.room.join.titles);
</script>

{#if code === 'room-not-found'}
  <Message title={gone.title} text={gone.text} mood="sad">
    <a class="button primary large" href="./">{gone.action}</a>
    <a class="button" href="send">{t.common.sendWord}</a>
  </Message>
{:else if code === 'no-seat'}
  <Message title={removed.title} text={removed.text} mood="sad">
    <button class="button primary" onclick={onretry}>{removed.action}</button>
    <a href="./">{t.common.goHome}</a>
  </Message>
{:else if code === 'banned'}
  <Message title={banned} text={explain({ code })} mood="sad">
    <a class="button primary" href="./">{t.common.goHome}</a>
    <button class="button compact" onclick={onretry}>{t.common.retry}</button>
  </Message>
{:else}
  <Message title={titles[code] ?? refused} text={explain({ code })} mood="sad">
    <button class="button primary" onclick={() => location.reload()}>{t.common.retry}</button>
    <a href="./">{t.common.goHome}</a>
  </Message>
{/if}
