<script lang="ts">
  import { notices } from './notices.svelte.ts';
  import Toast from './Toast.svelte';
</script>

<Toast />
<div class="visually-hidden" role="log" aria-live="polite">
  {#each notices.spoken as line (line)}<p>{line.text}</p>{/each}
</div>
