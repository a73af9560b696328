<script lang="ts">
  import TopBar from '../ui/TopBar.svelte';
  import Hero from './Hero.svelte';
</script>

<svelte:head><title>Forca</title></svelte:head>

<TopBar logo={false} />
<main class="page">
  <Hero />
</main>
