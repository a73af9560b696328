<!-- @component Asks before an action that cannot be undone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/text.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Action } from './actions.ts';

  interface Props {
    action: Action;
    onagree: (action: Action) => void;
    onclose: () => void;
    children?: Snippet;
  }

  let { action, onagree, onclose, children }: Props = $props();
</script>

<Dialog title={action.label} {onclose}>
  <p>{action.warning}</p>
  {@render children?.()}
  <div class="row">
    <button class="button" onclick={onclose}>{t.common.cancel}</button>
    <button class="button danger" onclick={() => onagree(action)}>{action.label}</button>
  </div>
</Dialog>

<style>
  .row {
    justify-content: end;
  }
</style>
