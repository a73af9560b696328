<!-- @component A pen stroke that draws itself when it appears. -->
<script lang="ts">
  interface Props {
    d: string;
    /** In seconds. */
    delay?: number;
    fill?: string;
    width?: number;
  }

  let { d, delay = 0, fill, width }: Props = $props();
</script>

<path {d} pathLength="1" stroke-width={width} style:fill style:animation-delay="{delay}s" />

<style>
  path {
    animation: draw 0.45s ease-out backwards;
  }

  @keyframes draw {
    from {
      opacity: 0;
      fill-opacity: 0;
      stroke-dasharray: 1;
      stroke-dashoffset: 1;
    }
    5% {
      opacity: 1;
    }
    to {
      stroke-dasharray: 1;
      stroke-dashoffset: 0;
    }
  }
</style>
