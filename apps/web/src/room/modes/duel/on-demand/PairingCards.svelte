<!-- @component A card for each word: its guesser's drawing and progress, and at the reveal the word. -->
<script lang="ts">
  import { brand } from '../../../../app/brand.svelte.ts';
  import Drawing from '../../../../board/drawings/Drawing.svelte';
  import { chosenDrawing } from '../../../../board/drawings/drawings.svelte.ts';
  import { terms } from '../../../../board/terms.ts';
  import { t } from '../../../../i18n/text.svelte.ts';
  import Icon from '../../../../ui/Icon.svelte';
  import Name from '../../../../ui/Name.svelte';
  import type { RoomSession } from '../../../session.svelte.ts';
  import { endingLine, sourceLine, type Pairing } from '../pairings.ts';

  interface Props {
    session: RoomSession;
    pairings: Pairing[];
    /** The drawing is above the text or beside it. A line leaves out whose word it is, and its par. */
    layout: 'upright' | 'row' | 'line';
    most?: number;
    /** Says what par is. */
    explained?: boolean;
  }

  let { session, pairings, layout, most = Infinity, explained = false }: Props = $props();

  const name = $derived(brand.fixedDrawing ?? chosenDrawing.value);
  const { settings, round } = $derived(session.view);

  /** Par is the setter's points, which a hidden ranking keeps from the others. */
  function showsPar({ par, setter }: Pairing): boolean {
    const open = settings.ranking || session.isMe(setter);
    return open && par !== undefined && round?.outcome !== 'void';
  }
</script>

<ol class="as-{layout}" aria-label={t.duel.boards}>
  {#each pairings.slice(0, most) as pairing (pairing.guesser)}
    {const { word, found, cells, errors, status } = $derived(pairing)}
    <li class={status}>
      <svg class="doodle drawing" viewBox="0 0 220 200" aria-hidden="true">
        <Drawing {name} {errors} {status} />
      </svg>
      <div>
        {#if word}
          <b
            class="hand"
            lang={terms.language}
            translate="no"
            style:text-transform={terms.casing}
            style:--length={word.length}
          >
            {session.mask(word)}
          </b>
          <p class="ending">
            {#if status !== 'playing'}<Icon name={status === 'won' ? 'check' : 'cross'} />{/if}
            {endingLine(session, pairing)}
          </p>
        {:else}
          <p class="name"><Name name={session.nameOf(pairing.guesser)} cut /></p>
          <p class="progress" style:--share="{(100 * found) / cells}%">
            {#if status !== 'playing'}<Icon name={status === 'won' ? 'check' : 'cross'} />{/if}
            <span aria-hidden="true">{found}/{cells}</span>
            <span class="visually-hidden">
              {t.race.found(found, cells)}, {t.board.errorsLeft(terms.lives - errors)}
            </span>
          </p>
        {/if}
        {#if layout !== 'line'}
          <p class="source">
            {sourceLine(session, pairing)}
            {#if showsPar(pairing)}<mark>{t.room.par(pairing.par ?? 0)}</mark>{/if}
          </p>
        {/if}
      </div>
    </li>
  {/each}
</ol>
{#if pairings.length > most}<p class="hand centred">{t.race.more(pairings.length - most)}</p>{/if}
{#if explained && pairings.some(showsPar)}<p class="small centred">{t.duel.parAbout}</p>{/if}

<style>
  ol {
    --icon-size: 1em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.45em;
    font-size: var(--card-text, var(--text-s));
    line-height: 1.3;
  }

  li {
    position: relative;
    display: flex;
    flex: 0 1 var(--card-width, var(--usual-width));
    align-items: center;
    gap: 0.6em;
    min-width: 0;
    padding: 0.3em 0.6em;
    border: 2px solid var(--tone, var(--faint));
    border-radius: var(--drawn);
    background: var(--card);
  }

  .won {
    --tone: var(--good);
  }

  .lost {
    --tone: var(--bad);
  }

  .drawing {
    flex: none;
    width: 4.8em;
    color: var(--ink);
    stroke-width: 4.5;
  }

  div {
    container-type: inline-size;
    flex: 1;
  }

  b,
  .name :global(bdi) {
    color: var(--tone, var(--ink));
    font-size: 1.4em;
  }

  .as-line .ending {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: clamp(1em, 165 * var(--cqw, 0.1rem) / var(--length), var(--word-size, 1.75em));
    letter-spacing: 0.05em;
  }

  .ending {
    color: var(--tone);
    font-weight: 600;
  }

  .progress {
    margin-block: 0.15em;
    border-radius: var(--drawn);
    outline: 1px solid var(--faint);
    background: linear-gradient(90deg, var(--marker) var(--share), transparent 0);
    font-weight: 700;
    text-align: center;
  }

  .source {
    color: var(--soft);
  }

  mark {
    display: inline-block;
    padding-inline: 0.35em;
    border-radius: var(--drawn);
    background: var(--marker);
    color: var(--text);
    font-weight: 600;
  }

  .as-row {
    --usual-width: 20rem;
  }

  .as-row li {
    flex-grow: var(--card-grow, 1);
  }

  .as-line {
    --usual-width: calc(50% - 0.25em);
  }

  .as-line .drawing {
    width: 3em;
    stroke-width: 6;
  }

  .as-upright {
    --usual-width: min(50% - 0.25em, 13rem);
    --word-size: 2.6em;
    text-align: center;
  }

  .as-upright li {
    flex-direction: column;
    gap: 0.3em;
    padding-block: 0.6em;
  }

  .as-upright .drawing {
    width: 80%;
    stroke-width: 3.5;
  }

  .as-upright div {
    width: 100%;
  }
</style>
