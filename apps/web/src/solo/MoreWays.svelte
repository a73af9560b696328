<!-- @component Buttons for the daily word, two players and the history. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Solo } from './solo.svelte.ts';

  let { solo }: { solo: Solo } = $props();

  const { daily, twoPlayers, history } = $derived(t.solo);
  const { played, streak } = $derived(solo.games.stats);
  const waiting = $derived(solo.games.waiting.length);
  const dailyDone = $derived(solo.games.dailyResult(solo.options.language.value) !== undefined);

  const ways = $derived([
    {
      icon: dailyDone ? 'check' : 'sun',
      name: t.solo.kinds.daily,
      about: dailyDone ? daily.done : daily.about,
      open: () => solo.playDaily(),
    },
    {
      icon: 'pencil',
      name: t.solo.kinds.given,
      about: twoPlayers.about,
      open: () => (solo.dialog = { name: 'two-players' }),
    },
    {
      icon: 'crown',
      name: history.title,
      about: played + waiting > 0 ? history.summary(played, streak, waiting) : history.about,
      open: () => (solo.dialog = { name: 'history' }),
    },
  ] as const);
</script>

<ul class="note">
  {#each ways as { icon, name, about, open }, index (index)}
    <li>
      <button onclick={open}>
        <Icon name={icon} />
        <span><span class="hand">{name}</span> <span class="small">{about}</span></span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: var(--space-3) var(--space-2) var(--space-2);
    rotate: 0.5deg;
  }

  li + li {
    border-top: 2px dashed var(--faint);
  }

  button {
    --icon-size: 1.7rem;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-3) var(--space-2);
    border: 0;
    background: none;
    color: var(--ink);
    text-align: start;
  }

  span {
    display: block;
  }

  .hand {
    font-size: var(--text-l);
  }

  button:hover .hand {
    text-decoration: underline wavy 1px;
    text-underline-offset: 0.15em;
  }
</style>
