<script lang="ts">
  import { localeTag } from '../i18n/text.svelte.ts';
  import { notices } from '../ui/notices.svelte.ts';
  import TapShield, { coverControl } from '../ui/TapShield.svelte';
  import Toast from '../ui/Toast.svelte';
  import { brand } from './brand.svelte.ts';
  import { TAPS, theme } from './browser.ts';
  import { router } from './router.svelte.ts';
  import { NOT_FOUND, ROUTES } from './routes.ts';
  import { unlockSound } from './sound.ts';

  router.start(ROUTES, NOT_FOUND);
  for (const type of TAPS) addEventListener(type, unlockSound);

  $effect(() => {
    document.documentElement.lang = localeTag();
    document.documentElement.dataset.theme = theme.value;
  });

  $effect(() => {
    const icon = document.querySelector('link[rel=icon]');
    icon?.setAttribute('href', brand.gentle ? 'icon-gentle.svg' : 'icon.svg');
  });
</script>

<svelte:window
  onpopstate={() => router.show()}
  onclickcapture={coverControl}
  onclick={(event) => router.follow(event)}
/>

{#if router.failed}
  <!-- The catalogue may be what failed to load. -->
  <main class="page stack centred">
    <h1>Sem conexão · Offline · Sin conexión</h1>
    <button class="button primary" onclick={() => location.reload()}>
      Recarregar · Reload · Recargar
    </button>
  </main>
{:else if router.current}
  {#key router.current}
    <router.current.Page params={router.current.params} />
  {/key}
{/if}
<Toast />
<TapShield />
<div class="visually-hidden" role="log" aria-live="polite">
  {#each notices.spoken as line (line)}<p>{line.text}</p>{/each}
</div>

<style>
  main {
    padding-top: 30dvh;
  }
</style>
