<script module lang="ts">
  const SPEAKER = 'M3.5 9.5l4-.3L12 5q.6 7 0 14l-4.5-4.2-3.8-.1z';
  const EYE = 'M2 12.5Q12 0 22 12 12 23 2 12.5zM12 9a3 3 0 1 0 .5 0';

  const PATHS = {
    sound: `${SPEAKER}M15.5 9q2.4 3 0 6m3-9q5 6 0 12`,
    muted: `${SPEAKER}M16 9.5l5 5.3m0-5.5l-5 5.5`,
    moon: 'M10 3.5C1 7 2 20 12 20.5q6 0 8.5-6C13 17 7 11 10 3.5z',
    sun: 'M12 7.5a4.5 4.5 0 1 0 .6 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
    check: 'M4 13l5.5 6Q13 10 21 4.5',
    cross: 'M5.5 5q7 6 13 14M19 5.5Q11 11 5 19',
    eye: EYE,
    hidden: `${EYE}M4 21L20 3`,
    bulb: 'M9 17c0-3-3.5-4-3.5-8C6 1 18 1 18.5 9c0 4-3.5 5-3.5 8zm1 4h4',
    pencil: 'M4 20l1-5L16.5 3.5 21 8 9 19zM14 6l4.5 4.5',
    crown: 'M4.5 19L3 7l5.5 5L12 4.5l3.5 7.5L21 7l-1.5 12q-7-1-15 0z',
    screen: 'M3 4.5q9-.8 18 0l-.3 11.5q-9 .8-17.5 0zM12 16.5V20m-4.5 0h9',
    share: 'M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12l.3 8.5q7 .6 13.5 0L19 12',
    menu: 'M4 6.5q8-1 16 0M4 12q8 1 16 0M4 18q8-1 16 0',
    plus: 'M12 4.5q.7 7 0 15M4.5 12q7-.7 15 0',
    pause: 'M8.5 5q.8 7 0 14m7-14q-.6 7 .3 14',
    more: 'M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0',
    chat: 'M7 16.5C-1 12 3 4 12 4s13 13-.5 13.5L6 21z',
    lock: 'M5 11h14l-.5 9.5h-13zM8 11C6 1 18 1 16 11',
    bot: 'M4.5 8h15l-.3 12H5zM12 8V3M9 12v1.5m6-1.5v1.5M10 17h4',
    undo: 'M8.5 4L4 9l5 4.5M4.5 9C24 4 25 22 8 19.5',
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg class="doodle" viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon-size, 1.35rem);
    height: var(--icon-size, 1.35rem);
    stroke-width: 2;
    vertical-align: middle;
  }
</style>
