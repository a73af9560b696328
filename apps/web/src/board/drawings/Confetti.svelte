<!-- @component The stars of a happy ending. `at` gives the centre of each. -->
<script lang="ts">
  let { at }: { at: [x: number, y: number][] } = $props();
</script>

{#each at as [x, y], index (index)}
  <path
    d="M{x} {y - 8}q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8z"
    style:fill="var(--crayon-{index % 8})"
    style:animation-delay="{0.3 + index * 0.12}s"
  />
{/each}

<style>
  path {
    stroke-width: 1.4;
    transform-box: fill-box;
    transform-origin: center;
    animation: pop 0.5s var(--spring) backwards;
  }
</style>
