<!-- @component The setter's reminder of their word, covered until they look. -->
<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';

  let { word }: { word: string } = $props();
  let shown = $state(false);
</script>

<p class="row centred">
  <span class="small">{t.room.yourWord}</span>
  <span class="hand">{shown ? word : '••••••'}</span>
  <button
    class="icon-button"
    aria-label={t.room.peek}
    aria-pressed={shown}
    onclick={() => (shown = !shown)}
  >
    <Icon name={shown ? 'hidden' : 'eye'} />
  </button>
</p>

<style>
  p {
    row-gap: 0;
    min-height: clamp(2.25rem, 5.3dvh, 2.9rem);
  }

  .hand {
    font-size: var(--text-l);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  button {
    height: 2.25rem;
  }
</style>
