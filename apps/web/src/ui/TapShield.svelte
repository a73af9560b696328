<!--
@component Covers the place of a control for a moment after it is tapped, so that the second tap of
a double tap reaches nothing, whatever has appeared there. A modal dialog needs one of its own.
-->
<script module lang="ts">
  const DOUBLE_TAP_MS = 400;

  let covered: DOMRect | undefined = $state.raw();

  export function cover(area: DOMRect): void {
    covered = area;
    setTimeout(() => covered === area && (covered = undefined), DOUBLE_TAP_MS);
  }

  /** For every click of the page, before its control has moved or gone. */
  export function coverControl({ target, detail }: MouseEvent): void {
    const control = (target as Element).closest('button, a, summary');
    const byKeyboard = detail === 0;
    if (control && !byKeyboard) cover(control.getBoundingClientRect());
  }
</script>

{#if covered}
  <!-- A press here must not take the focus from where the first tap put it. -->
  <div
    role="presentation"
    style:left="{covered.x}px"
    style:top="{covered.y}px"
    style:width="{covered.width}px"
    style:height="{covered.height}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    cursor: pointer;
    touch-action: manipulation;
  }
</style>
