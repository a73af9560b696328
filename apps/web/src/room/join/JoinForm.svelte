<script lang="ts">
  import { hostPolicyOf, LIMITS, pick } from '@forca/engine';
  import type { RoomInfo } from '@forca/protocol';
  import { lastName } from '../../app/saved-seats.ts';
  import { withoutCode } from '../../app/streamer-mode.svelte.ts';
  import { explain, loadText, t, type Explainable } from '../../i18n/text.svelte.ts';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import type { Visit } from './visit.svelte.ts';

  let { visit, info }: { visit: Visit; info: RoomInfo } = $props();
  let someoneElse = $state(false);
  let nickname: string | undefined = $state();

  const seats = $derived(visit.seatsThatAre('approved'));
  const banned = $derived(visit.seatsThatAre('banned').length > 0);
  const closed: Explainable['code'] | false = $derived.by(() => {
    if (banned) return 'banned';
    return info.full ? 'room-full' : info.locked && 'room-locked';
  });
  const nameRefused = $derived(visit.refusal === 'offensive');
  const words = $derived(t.room.join);
  const playing = $derived(info.phase !== 'lobby' && info.phase !== 'finished');

  /** Makes up a name, so that a pupil need not give their own. */
  async function suggestNickname(): Promise<void> {
    await loadText(['nicknames']);
    nickname = pick(
      t.nicknames.all.filter((name) => name !== nickname),
      Math.random,
    );
    if (nickname) notices.announce(nickname);
  }
</script>

{#snippet form(onname: (name: string) => Promise<Explainable | void> | void)}
  <div class="card">
    <NameForm
      name={nickname ?? (someoneElse || nameRefused ? '' : lastName())}
      action={words.join}
      focused
      longest={info.lesson && LIMITS.lessonNameLength}
      {onname}
    >
      {#if !hostPolicyOf(info).plays}<button
          type="button"
          class="button compact"
          onclick={suggestNickname}
        >
          <Icon name="bulb" />{t.lobby.nickname}
        </button>{/if}
    </NameForm>
  </div>
{/snippet}

{#if seats.length > 0 && !someoneElse && !nameRefused}
  <Lazy
    load={() => import('./KnownSeats.svelte')}
    props={{
      visit,
      text: words.hasSeat,
      onsomeoneelse: banned ? undefined : () => (someoneElse = true),
    }}
  />
{:else if closed}
  <Lazy
    load={() => import('./Refused.svelte')}
    text={['transfer']}
    props={{ code: closed, onretry: () => visit.lookUp() }}
  />
{:else}
  <Message
    title={info.hostName ? words.invitedBy(withoutCode(info.hostName, visit.code)) : words.invited}
    text="{words.present(info.people)} {playing ? words.underWay : ''}"
  >
    {#if nameRefused}<p class="problem" role="alert">{explain({ code: 'offensive' })}</p>{/if}
    {#if info.lesson}
      <Lazy load={() => import('./JoinLesson.svelte')} text={['names']} props={{ visit, form }} />
    {:else}
      {@render form((name) => visit.join(name))}
    {/if}
  </Message>
{/if}
