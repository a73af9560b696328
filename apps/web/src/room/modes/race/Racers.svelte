<!-- @component Each racer's small drawing, and how many letters they have, never which. -->
<script lang="ts">
  import type { RacerView, RoundView, SeatId, View } from '@forca/engine';
  import { brand } from '../../../app/brand.svelte.ts';
  import Drawing from '../../../board/drawings/Drawing.svelte';
  import { chosenDrawing } from '../../../board/drawings/drawings.svelte.ts';
  import { terms } from '../../../board/terms.ts';
  import { t } from '../../../i18n/text.svelte.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Name from '../../../ui/Name.svelte';
  import { glide } from '../../players/glide.ts';
  import type { RoundProps } from '../mode.ts';

  let { session, round, most, caption }: RoundProps & { most: number; caption?: string } = $props();

  const racers = $derived(racersOf(session.view, round));
  const cells = $derived(round.race?.cells ?? 0);
  const name = $derived(brand.fixedDrawing ?? chosenDrawing.value);

  interface Racer extends RacerView {
    seat: SeatId;
    /** 0 until they solve it. */
    place: number;
  }

  /** The racers other than the viewer: leaders first, or in seat order where nobody is ranked. */
  function racersOf({ order, you, settings }: View, { race, solvers = [] }: RoundView): Racer[] {
    const racers = order.flatMap((seat) => {
      const racer = seat !== you.seat && race?.racers[seat];
      return racer ? [{ ...racer, seat, place: solvers.indexOf(seat) + 1 }] : [];
    });
    if (!settings.ranking) return racers;
    const finish = ({ place }: Racer): number => place || order.length + 1;
    return racers.sort((one, other) => finish(one) - finish(other) || other.found - one.found);
  }
</script>

{#if racers.length > 0}
  {#if caption}<p class="small centred">{caption}</p>{/if}
  <ol aria-label={t.race.racers}>
    {#each racers.slice(0, most) as { seat, found, errors, status, place }, index (seat)}
      <li class={status} {@attach glide(index)}>
        <svg class="doodle drawing" viewBox="0 0 220 200" aria-hidden="true">
          <Drawing {name} {errors} {status} />
        </svg>
        <p><Name name={session.nameOf(seat)} cut /></p>
        <span class="visually-hidden">
          {place ? t.race.finished(place) : t.race.found(found, cells)},
          {t.board.errorsLeft(terms.lives - errors)}
        </span>
        <span class="progress" style:--share="{(100 * found) / cells}%" aria-hidden="true">
          {#if status !== 'playing'}<Icon name={place ? 'check' : 'cross'} />{/if}
          {place && session.view.settings.ranking ? `#${place}` : `${found}/${cells}`}
        </span>
      </li>
    {/each}
  </ol>
  {#if racers.length > most}<p class="hand centred">{t.race.more(racers.length - most)}</p>{/if}
{/if}

<style>
  ol {
    --width: var(--racer-width, 4.6rem);
    --icon-size: 1em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--width) * 0.05);
    font-size: max(0.8rem, var(--width) * 0.13);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: var(--width);
    overflow: hidden;
    border: 2px solid var(--faint);
    border-radius: var(--drawn);
    background: var(--card);
    text-align: center;
  }

  .won {
    border-color: var(--good);
  }

  .lost {
    border-color: var(--bad);
  }

  .drawing {
    justify-self: center;
    width: var(--racer-drawing, 76%);
    margin-top: 4%;
    color: var(--ink);
    stroke-width: 5;
  }

  li p {
    padding-inline: 0.15em;
    font-size: 1.2em;
  }

  .progress {
    background: linear-gradient(90deg, var(--marker) var(--share), transparent 0);
    box-shadow: 0 -1px 0 var(--faint);
    font-weight: 700;
    line-height: 1.3;
  }

  .won .progress {
    background: var(--good-wash);
    color: var(--good);
  }

  .lost .progress {
    background: var(--bad-wash);
    color: var(--bad);
  }
</style>
