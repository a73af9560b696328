<script lang="ts">
  import { newSeatKey } from '@forca/client';
  import { LIMITS, skeletonOf } from '@forca/engine';
  import type { LessonInfo } from '@forca/protocol';
  import { untrack } from 'svelte';
  import { explain, t, type Explainable } from '../../i18n/text.svelte.ts';
  import Message from '../../ui/Message.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import NameList from '../../ui/NameList.svelte';
  import { notices } from '../../ui/notices.svelte.ts';
  import { attemptsAt, type SavedAttempt } from './attempt.svelte.ts';

  interface Props {
    lesson: LessonInfo;
    onpupil: (attempt: SavedAttempt, first: boolean) => Promise<Explainable | void>;
  }

  let { lesson, onpupil }: Props = $props();
  let unfinished = $state.raw(untrack(() => attemptsAt(lesson.code)));
  /** A name that has begun this homework already, which may be this pupil's or a namesake's. */
  let doubtful: string | undefined = $state();
  /** The typed name that a pupil has said is somebody else's. */
  let namesake: string | undefined = $state();
  let busy = $state(false);

  const names = $derived(lesson.names ?? []);

  function begunAs(name: string): SavedAttempt | undefined {
    return unfinished.find((attempt) => skeletonOf(attempt.name) === skeletonOf(name));
  }

  /** Goes on with this device's attempt of that name, or begins one. */
  async function open(name: string, first: boolean): Promise<Explainable | void> {
    if (busy) return;
    const { code } = lesson;
    busy = true;
    const refusal = await onpupil(
      begunAs(name) ?? { code, key: newSeatKey(), name, progress: null },
      first,
    );
    busy = false;
    if (refusal) unfinished = attemptsAt(code);
    if (refusal?.code !== 'name-taken') return refusal;
    doubtful = name;
  }

  async function tap(name: string, first = true): Promise<void> {
    const refusal = await open(name, first);
    if (refusal) notices.show(explain(refusal));
  }

  async function type(name: string): Promise<Explainable | void> {
    if (!begunAs(name)?.progress) return open(name, true);
    doubtful = name;
  }

  function disown(name: string): void {
    namesake = names.includes(name) ? undefined : name;
    doubtful = undefined;
  }
</script>

{#snippet form()}
  {#if namesake}<p class="warning" role="alert">{explain({ code: 'name-taken' })}</p>{/if}
  <NameForm
    name={namesake && `${namesake} `}
    focused={namesake !== undefined}
    action={t.homework.start}
    longest={LIMITS.lessonNameLength}
    onname={type}
  />
{/snippet}

{#if doubtful}
  {const name = $derived(doubtful)}
  <div tabindex="-1" {@attach (element) => element.focus()}>
    <Message title={t.homework.isItYou} text={t.homework.hasBegun(name)} mood="waiting">
      <button class="button primary large" aria-busy={busy} onclick={() => tap(name, false)}>
        {begunAs(name) ? t.homework.meGoOn : t.homework.meAgain}
      </button>
      <button class="button" onclick={() => disown(name)}>{t.homework.notMe}</button>
    </Message>
  </div>
{:else}
  <div>
    <Message title={t.homework.who}>
      <p>
        {#if lesson.title}<b>{lesson.title}</b><br />{/if}
        {t.homework.words(lesson.rounds)}
        {#if lesson.accents === 'strict'}<br />{t.homework.strict}{/if}
      </p>
      {#each unfinished as { key, name, progress } (key)}
        {#if progress}
          <button class="button resume" onclick={() => tap(name)}>
            {t.homework.continueAs(name)}
            <span class="small">{progress.done}/{progress.set}</span>
          </button>
        {/if}
      {/each}
      <NameList names={namesake ? [] : names} onname={tap}>{@render form()}</NameList>
      <p class="small">
        {#if names.length === 0}{t.homework.whichName}{/if}
        {t.homework.privacy}
        <a href="privacy">{t.common.privacy}</a>
      </p>
    </Message>
  </div>
{/if}

<style>
  .resume {
    justify-content: space-between;
    width: 100%;
    text-align: start;
  }

  span {
    flex: none;
    font-family: var(--sans);
  }
</style>
