<script lang="ts">
  import { t } from '../../i18n/text.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import { streaming } from './streaming.svelte.ts';
</script>

<Switch
  label={t.common.streamer}
  about={streaming.value ? t.common.streamerOn : undefined}
  checked={streaming.value}
  onchange={(on) => (streaming.value = on)}
/>
