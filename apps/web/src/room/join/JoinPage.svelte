<!-- @component What a visitor sees until the room opens: the join form, a refusal or a wait. -->
<script lang="ts">
  import { brand } from '../../app/brand.svelte.ts';
  import { roomPath } from '../../app/streamer-mode.svelte.ts';
  import { explain, t } from '../../i18n/text.svelte.ts';
  import Fold from '../../ui/Fold.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import JoinForm from './JoinForm.svelte';
  import type { Visit } from './visit.svelte.ts';

  let { visit }: { visit: Visit } = $props();

  /** Nobody is seated or being seated: at first, and after a name that the room would not have. */
  const outside = $derived(visit.refusal === 'offensive' || (!visit.refusal && !visit.session));
  const banned = $derived(visit.seatsThatAre('banned').length > 0);
  const closed = $derived(visit.refusal === 'room-full' || visit.refusal === 'room-locked');
  const welcome = $derived(visit.info && outside && !banned);
  const watched = $derived(visit.session?.watching);
  const mayWatch = $derived((welcome || closed) && !visit.info?.challenge);
</script>

<svelte:head><title>{brand.name}</title></svelte:head>

{#if visit.foreignAlias}
  <Message title={t.room.join.alias.title} text={t.room.join.alias.text} mood="sad">
    <a class="button primary" href="./">{t.common.goHome}</a>
  </Message>
{:else if visit.info?.challenge && (outside || closed) && !banned}
  <Lazy
    load={() => import('../modes/challenge/JoinChallenge.svelte')}
    text={['challenge']}
    props={{ visit, info: visit.info }}
  />
{:else if visit.info && outside}
  <JoinForm {visit} info={visit.info} />
{:else if watched && visit.refusal === 'no-seat'}
  <Message {...t.room.join.stoppedWatching} mood="sad">
    <a class="button primary" href={roomPath(visit.code)}>{t.room.join.removed.action}</a>
    <a href="./">{t.common.goHome}</a>
  </Message>
{:else if visit.refusal === 'bad-protocol'}
  <!-- The new release no longer has the files that this page has yet to fetch. -->
  <Message title={t.room.join.refused} text={explain({ code: 'bad-protocol' })} mood="sad">
    <button class="button primary" onclick={() => location.reload()}>{t.common.retry}</button>
  </Message>
{:else if visit.refusal}
  <Lazy
    load={() => import('./Refused.svelte')}
    text={['transfer']}
    props={{ code: visit.refusal, onretry: () => (watched ? location.reload() : visit.lookUp()) }}
  />
{:else}
  <div role="status">
    <Message
      title={visit.retrying ? t.room.offline : t.room.connecting}
      text={visit.retrying ? explain({ code: 'offline' }) : undefined}
      mood="waiting"
    >
      <a href="./">{t.common.goHome}</a>
    </Message>
  </div>
{/if}
{#if mayWatch}<p class="centred">
    <a class="button compact" href="{roomPath(visit.code)}/watch">
      <Icon name="eye" />{t.room.join.watch}
    </a>
  </p>{/if}
{#if welcome}
  <section>
    <Fold title={t.room.join.lostSeat} open={visit.seatsThatAre('waiting').length > 0}>
      <Lazy
        load={() => import('./seat-transfer/ClaimSeat.svelte')}
        text={['transfer']}
        props={{ visit }}
      />
    </Fold>
  </section>
{/if}

<style>
  section {
    max-width: 24rem;
    margin: var(--space-2) auto 0;
    text-align: center;
  }

  p {
    margin-top: var(--space-4);
  }

  /* Delayed, so that a quick connection shows no waiting message. */
  div {
    animation: pop 0.2s 0.4s backwards;
  }
</style>
