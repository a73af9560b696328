<!-- @component The three games for one, each a tap from its board. -->
<script lang="ts">
  import { explain, t, type Explainable } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import { playBot } from './navigation.ts';

  let { name }: { name: string } = $props();
  let busy = $state(false);
  let problem: Explainable | undefined = $state();

  async function onclick(): Promise<void> {
    if (busy) return;
    busy = true;
    problem = (await playBot(name)) ?? undefined;
    busy = false;
  }
</script>

<div role="group" aria-label={t.home.alone}>
  <a class="button" href="solo#play"><Icon name="pencil" />{t.home.solo}</a>
  <a class="button" href="solo#daily"><Icon name="sun" />{t.home.daily}</a>
  <button class="button" aria-busy={busy} {onclick}><Icon name="bot" />{t.home.bot}</button>
  {#if problem}<p class="problem" role="alert">{explain(problem)}</p>{/if}
</div>

<style>
  div {
    --icon-size: clamp(1.2rem, 3.2dvh, 1.7rem);
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }

  .button {
    flex-direction: column;
    gap: 2px;
    padding: clamp(0.25rem, 1dvh, 0.6rem) 2px;
    font-size: clamp(0.95rem, 5.2 * var(--cqw, 0.9vw), 1.25rem);
    text-align: center;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
