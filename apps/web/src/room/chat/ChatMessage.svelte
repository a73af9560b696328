<script lang="ts">
  import type { ChatLine } from '@forca/protocol';
  import Avatar from '../players/Avatar.svelte';
  import type { RoomSession } from '../session.svelte.ts';

  let { session, line }: { session: RoomSession; line: ChatLine } = $props();

  // Players paste the invite, and it would be on the stream.
  const text = $derived(session.mask(line.text));
</script>

<Avatar seat={line.seat} />
<span><b><bdi translate="no">{session.nameOf(line.seat)}</bdi></b> <bdi>{text}</bdi></span>

<style>
  span {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  b {
    color: var(--ink);
  }
</style>
