<!-- @component A class's names, from which a pupil taps their own. Anyone else gets the children. -->
<script lang="ts">
  import { skeletonOf } from '@forca/engine';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/text.svelte.ts';
  import Icon from './Icon.svelte';

  interface Props {
    /** Asked in place of the usual heading. It takes the focus, since it answers a typed name. */
    question?: string;
    names: readonly string[];
    /** Those who are in the room already. */
    seated?: readonly string[];
    onname: (name: string) => Promise<void>;
    children: Snippet;
  }

  let { question, names, seated = [], onname, children }: Props = $props();
  let unlisted = $state(false);
  let tapped: string | undefined = $state();

  const taken = $derived(seated.map(skeletonOf));

  async function choose(name: string): Promise<void> {
    if (tapped) return;
    tapped = name;
    await onname(name);
    tapped = undefined;
  }
</script>

{#if names.length === 0 || unlisted}
  <div class="stack">
    {@render children()}
    {#if unlisted}
      <button class="button compact" onclick={() => (unlisted = false)}>{t.names.toList}</button>
    {/if}
  </div>
{:else}
  <div class="stack">
    <h2 tabindex="-1" {@attach (heading) => void (question && heading.focus())}>
      {question ?? t.names.tapName}
    </h2>
    <ul>
      {#each names as name (name)}
        {const isSeated = $derived(taken.includes(skeletonOf(name)))}
        <li>
          <button
            class={['button', { isSeated }]}
            aria-busy={name === tapped}
            onclick={() => choose(name)}
          >
            {#if isSeated}<Icon name="check" />{/if}<bdi translate="no">{name}</bdi>
            {#if isSeated}<span class="visually-hidden">{t.names.seated}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
    <button class="button compact" onclick={() => (unlisted = true)}>{t.names.unlisted}</button>
  </div>
{/if}

<style>
  div {
    width: 100%;
  }

  /* Wider than the message that it is in, so that a whole class fits on a computer's screen. */
  ul {
    --width: min(100vw - 2 * var(--gutter), 54rem);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(clamp(8rem, 20vw, 12rem), 1fr));
    width: var(--width);
    margin-inline-start: calc((100% - var(--width)) / 2);
    gap: var(--space-2);
  }

  li button {
    width: 100%;
    height: 100%;
    min-height: 3.25rem;
    padding-inline: var(--space-2);
    overflow-wrap: anywhere;
  }

  .isSeated {
    border-color: var(--faint);
    background: none;
    box-shadow: none;
    color: var(--soft);
  }

  .compact {
    justify-self: center;
  }
</style>
