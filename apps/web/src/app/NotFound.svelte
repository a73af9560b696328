<script lang="ts">
  import { t } from '../i18n/text.svelte.ts';
  import Message from '../ui/Message.svelte';
  import TopBar from '../ui/TopBar.svelte';
</script>

<svelte:head><title>{t.common.notFound} · Forca</title></svelte:head>

<TopBar />
<main class="page">
  <Message title={t.common.notFound} text={t.common.notFoundHelp} mood="sad">
    <a class="button primary" href="./">{t.common.goHome}</a>
  </Message>
</main>
