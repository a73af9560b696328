<!-- @component Starts a live game, and gives the homework link and the teacher's private link. -->
<script lang="ts">
  import { MODE_TRAITS, type ModeName } from '@forca/engine';
  import { roundsOf, type LessonPlan } from '@forca/protocol';
  import { untrack } from 'svelte';
  import { download } from '../../app/keeping-work.ts';
  import { isRemembered, rememberLesson } from '../../app/saved-lessons.ts';
  import { refileSeatsOf } from '../../app/saved-seats.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import QrCode from '../../ui/QrCode.svelte';
  import Switch from '../../ui/Switch.svelte';
  import LinkField from './LinkField.svelte';
  import Reuse from './Reuse.svelte';
  import type { TeacherSession } from './session.svelte.ts';

  let { session, plan }: { session: TeacherSession; plan: LessonPlan } = $props();

  let remembered = $state(untrack(() => isRemembered(session.code)));

  const text = $derived(t.lessons.privateLink);

  function onchange(remember: boolean): void {
    const stored = rememberLesson(session.code, remember);
    remembered = remember && stored;
    refileSeatsOf(session.code);
    if (remember && !stored) notices.show(text.notStored);
  }

  function saveAsFile(): void {
    const lines = [session.title, text.label, session.privateLink, ''];
    download(`forca-${session.code}.txt`, new Blob([lines.join('\r\n')], { type: 'text/plain' }));
  }

  const modes: Partial<Record<ModeName, { about: string }>> = $derived(t.lessons.fields.modes);
</script>

<div class="ways stack">
  <section class="card stack live">
    <h2>{t.lessons.live}</h2>
    <p>
      {t.lessons.wordsDrawn(roundsOf(plan), plan.entries.length)}
      {modes[plan.settings.mode]?.about}
    </p>
    <button
      class="button primary large"
      aria-busy={session.starting}
      onclick={() => session.startLive()}
    >
      {t.lessons.startLive}
    </button>
    {#if !MODE_TRAITS[plan.settings.mode].seatsTeams}<p class="small">{t.lessons.noPhones}</p>{/if}
  </section>
  <div class="private">
    <section class="note stack">
      <h2>{text.title}</h2>
      <p>{text.about}</p>
      <LinkField url={session.privateLink} label={text.label} secret>
        <button class="button compact" onclick={saveAsFile}>{text.save}</button>
        <a class="button compact" href="l/{session.code}/card">{text.card}</a>
      </LinkField>
      <Switch
        label={text.ownComputer}
        about={remembered ? text.remembered : text.forgotten}
        checked={remembered}
        {onchange}
      />
    </section>
  </div>
  <section class="card stack">
    <h2>{t.lessons.homework}</h2>
    <div class="about">
      <p>{t.lessons.homeworkAbout}</p>
      <QrCode url={session.pupilsLink} label={t.lessons.qr} />
    </div>
    <LinkField url={session.pupilsLink} label={t.lessons.publicLink} />
    {#if session.reach !== 'internet'}<p class="small">
        {t.share.reach[session.reach]}
        {t.lessons.fromHome}
      </p>{/if}
  </section>
  <Reuse {session} {plan} />
  <p class="small kept">
    {t.lessons.kept} <a href="lessons">{t.lessons.yours}</a> ·
    <a href="teachers">{t.lessons.guide}</a> · <a href="privacy">{t.common.privacy}</a>
  </p>
</div>

<style>
  .ways {
    align-items: start;
    gap: var(--space-5);
  }

  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(5.5rem, 25vw, 8rem);
    gap: var(--space-3);
  }

  @media (min-width: 56rem) {
    .ways {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      column-gap: var(--space-6);
    }

    .private {
      rotate: 0.6deg;
    }

    .kept {
      grid-column: span 2;
    }
  }
</style>
