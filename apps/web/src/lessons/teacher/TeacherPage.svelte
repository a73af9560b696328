<script lang="ts">
  import { untrack } from 'svelte';
  import type { Params } from '../../app/routes.ts';
  import { explain } from '../../i18n/explain.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import Message from '../../ui/Message.svelte';
  import TopBar from '../../ui/TopBar.svelte';
  import '../print.css';
  import { Desk } from './desk.svelte.ts';
  import Tabs from './Tabs.svelte';

  let { params }: { params: Params } = $props();

  const desk = untrack(() => new Desk(params.code ?? ''));
</script>

<svelte:head><title>{desk.title} · Forca</title></svelte:head>

<div class="screen-only"><TopBar /></div>
<main class="page printable">
  {#if desk.plan}
    <Tabs {desk} plan={desk.plan} first={params.tab} />
  {:else if desk.keyless}
    <Message title={t.lessons.keyless} text={t.lessons.keylessHelp} mood="waiting">
      <a class="button primary" href="l/{desk.code}">{t.lessons.toHomework}</a>
    </Message>
  {:else if desk.problem}
    <Message title={t.lessons.unopened} text={explain(desk.problem)} mood="sad">
      {#if ['lesson-not-found', 'not-teacher'].includes(desk.problem.code)}
        <a class="button primary" href="lessons">{t.lessons.newTitle}</a>
      {:else}
        <button class="button primary" onclick={() => desk.open()}>{t.common.retry}</button>
      {/if}
    </Message>
  {/if}
</main>
