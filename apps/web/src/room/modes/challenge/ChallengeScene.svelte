<!-- @component The big screen shows a race's scene, which a player's page need not fetch. -->
<script lang="ts">
  import Lazy from '../../../ui/Lazy.svelte';
  import type { SceneProps } from '../mode.ts';

  let props: SceneProps = $props();
</script>

<Lazy load={() => import('../race/RaceScene.svelte')} {props} />
