<script lang="ts">
  import { t } from '../i18n/text.svelte.ts';
  import TopBar from '../ui/TopBar.svelte';
  import './print.css';
</script>

<svelte:head><title>{t.guide.title} · Forca</title></svelte:head>

<div class="screen-only"><TopBar /></div>
<main class="page stack printable">
  <h1>{t.guide.title}</h1>
  <p>{t.guide.lead}</p>
  <ol>
    {#each t.guide.steps as { title, text }, index (index)}
      <li class="card">
        <h2><span style:background="var(--crayon-{index})">{index + 1}</span> {title}</h2>
        <p>{text}</p>
      </li>
    {/each}
  </ol>
  <section class="note stack">
    <h2>{t.guide.goodToKnow}</h2>
    <ul>
      {#each t.guide.notes as note (note)}<li>{note}</li>{/each}
    </ul>
  </section>
  <p class="row centred screen-only">
    <a class="button primary large" href="lessons">{t.guide.create}</a>
    <button class="button" onclick={() => print()}>{t.guide.print}</button>
  </p>
</main>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }

  ol h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 45% 55% 50% 48%;
    color: var(--on-crayon);
  }

  .note {
    margin-block: var(--space-4);
  }

  ul {
    display: grid;
    gap: var(--space-1);
    padding-left: var(--space-4);
    list-style: disc;
  }
</style>
