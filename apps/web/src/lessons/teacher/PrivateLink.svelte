<script lang="ts">
  import { untrack } from 'svelte';
  import { download } from '../../browser/download.ts';
  import { t } from '../../i18n/text.svelte.ts';
  import { notices } from '../../ui/notices.svelte.ts';
  import Switch from '../../ui/Switch.svelte';
  import { isRemembered, rememberLesson } from '../saved-lessons.ts';
  import type { Desk } from './desk.svelte.ts';
  import LinkField from './LinkField.svelte';

  let { desk }: { desk: Desk } = $props();
  let remembered = $state(untrack(() => isRemembered(desk.code)));

  const text = $derived(t.lessons.privateLink);

  function onchange(remember: boolean): void {
    const stored = rememberLesson(desk.code, remember);
    remembered = remember && stored;
    if (remember && !stored) notices.show(text.notStored);
  }

  function saveAsFile(): void {
    const lines = [desk.title, text.label, desk.privateLink, ''];
    download(`forca-${desk.code}.txt`, new Blob([lines.join('\r\n')], { type: 'text/plain' }));
  }
</script>

<section class="note stack">
  <h2>{text.title}</h2>
  <p>{text.about}</p>
  <LinkField url={desk.privateLink} label={text.label} secret>
    <button class="button compact" onclick={saveAsFile}>{text.save}</button>
  </LinkField>
  <Switch
    label={text.ownComputer}
    about={remembered ? text.remembered : text.forgotten}
    checked={remembered}
    {onchange}
  />
</section>
