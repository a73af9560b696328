<!-- @component The viewer's form while everyone sets a word, and then the wait for the others. -->
<script lang="ts">
  import Illustration from '../../../board/Illustration.svelte';
  import { t } from '../../../i18n/text.svelte.ts';
  import { fieldsOf } from '../../../lists/entry-fields.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Choosing from '../../play/Choosing.svelte';
  import type { RoundProps } from '../mode.ts';
  import Readiness from './Readiness.svelte';

  let { session, round }: RoundProps = $props();

  const { prepared } = $derived(session.view.you);

  async function takeBack(): Promise<void> {
    const room = session;
    room.draft = fieldsOf(prepared);
    // The last of the others may have set theirs meanwhile, and the word is then in play.
    const taken = await room.send({ type: 'discardWord' });
    if (!taken || room.view.phase !== 'choosing') room.draft = fieldsOf();
  }
</script>

{#if prepared}
  <div class="stack centred">
    <div class="picture"><Illustration errors={0} /></div>
    <p class="hand"><Icon name="check" /> {t.room.prepared}</p>
    <p class="small">{t.duel.startsSoon}</p>
    <button class="button" onclick={takeBack}><Icon name="pencil" />{t.duel.changeWord}</button>
  </div>
{:else}
  <Choosing {session} {round} />
{/if}
<Readiness {session} {round} most={8} />

<style>
  .stack {
    gap: var(--space-2);
    padding-bottom: var(--space-2);
  }

  .picture {
    height: clamp(8rem, 28dvh, 20rem);
  }

  .hand {
    color: var(--good);
    font-size: 1.6rem;
  }
</style>
