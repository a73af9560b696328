<script lang="ts">
  import Stroke from './Stroke.svelte';
</script>

<Stroke d="M8 189q45-4 98-1t106-1" />
<g>
  <Stroke d="M22 186l-4-9m8 9v-12m4 12l4-8M194 185l-3-8m7 8l2-11m2 11l5-6" width={2} delay={0.5} />
</g>

<style>
  g {
    stroke: var(--good);
  }
</style>
