// Lays a game's result out as a page of the notebook. Sizes are in pixels of the picture.
import { t } from '../../../i18n/text.svelte.ts';
import { Sheet } from './sheet.ts';
import { textOf, type Summary } from './summary.ts';

const WIDTH = 1080;
/** The paper's lines are this far apart, and text stands on them. */
const LINE = 64;
const MARGIN = 84;
const LEFT = 124;
const RIGHT = WIDTH - 56;
const CENTRE = (LEFT + RIGHT) / 2;
const TEXT_WIDTH = RIGHT - LEFT;
const GROUND = 12 * LINE;
const STEP_COLOURS = ['crayon-0', 'crayon-1', 'crayon-5'];
const WORD = { size: 50, align: 'left', width: TEXT_WIDTH - 50 } as const;
const MARK_WIDTH = 46;
const WORD_GAP = 44;
const MOST_WORD_LINES = 4;

/** The page's doodles that the picture copies. */
export interface Doodles {
  drawing: SVGSVGElement;
  /** In the order of the leaders. */
  faces: SVGSVGElement[];
}

type PlacedWord = Summary['words'][number] & { width: number };

function wordLines(sheet: Sheet, words: Summary['words']): PlacedWord[][] {
  const lines: PlacedWord[][] = [];
  let used = Infinity;
  for (const played of words) {
    const width = MARK_WIDTH + Math.min(sheet.measure(played.word, WORD), WORD.width);
    if (used + width > TEXT_WIDTH) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push({ ...played, width });
    used += width + WORD_GAP;
  }
  return lines.slice(0, MOST_WORD_LINES);
}

function drawPaper(sheet: Sheet, height: number): void {
  sheet.resize(WIDTH, height);
  sheet.fill(`M0 0H${WIDTH}V${height}H0z`, 'paper');
  for (let y = 2 * LINE; y < height; y += LINE) sheet.stroke(`M0 ${y}H${WIDTH}`, 'rule', 2);
  sheet.stroke(`M${MARGIN} 0V${height}`, 'margin', 4);
}

/** As on the page, the winner stands in the middle. Beside few steps there is room for the drawing. */
async function drawSteps(
  sheet: Sheet,
  leaders: Summary['leaders'],
  doodles: Doodles,
): Promise<void> {
  const drawingWidth = leaders.length > 3 ? 0 : leaders.length > 2 ? 280 : 380;
  const width = Math.min(250, (TEXT_WIDTH - drawingWidth) / leaders.length);
  const start = CENTRE - (width * leaders.length + drawingWidth) / 2;
  const standing = [3, 1, 0, 2, 4].filter((index) => index < leaders.length);
  for (const [index, { name, place, ordinal, points }] of leaders.entries()) {
    const left = start + width * standing.indexOf(index) + 5;
    const x = left + width / 2 - 5;
    const top = GROUND - 130 - (3 - place) * 50;
    const step = `M${left} ${GROUND}L${left + 2} ${top + 16}q0-16 18-16l${width - 46} 2q16 0 16 18L${left + width - 10} ${GROUND}`;
    sheet.fill(step, STEP_COLOURS[place - 1] ?? 'card');
    sheet.stroke(step, 'ink', 5);
    const onStep = { colour: 'on-crayon', width: width - 34 };
    sheet.write(ordinal, x, (top + GROUND) / 2 + 4, { ...onStep, size: 68 });
    sheet.write(points, x, (top + GROUND) / 2 + 46, { ...onStep, size: 32, font: 'sans' });
    sheet.write(name, x, top - 146, { size: 56, width: width - 14 });
    const face = doodles.faces[index];
    if (face) await sheet.doodle(face, x, top + 2, 136);
  }
  const end = start + width * leaders.length;
  sheet.stroke(
    `M${start - 12} ${GROUND}Q${(start + end) / 2} ${GROUND + 5} ${end + 12} ${GROUND}`,
    'ink',
    5,
  );
  if (drawingWidth > 0) {
    await sheet.doodle(
      doodles.drawing,
      end + drawingWidth / 2 + 16,
      GROUND + 16,
      drawingWidth * 0.85,
    );
  }
}

function drawWords(sheet: Sheet, line: PlacedWord[], y: number): void {
  const width = line.reduce((sum, { width }) => sum + width + WORD_GAP, -WORD_GAP);
  let x = CENTRE - width / 2;
  for (const { word, solved, width } of line) {
    const colour = solved ? 'good' : 'bad';
    const mark = solved ? 'm2-15l11 12q7-18 21-28' : 'm5-30q14 12 26 28m0-28q-16 12-26 28';
    sheet.stroke(`M${x} ${y}${mark}`, colour, 5);
    sheet.write(word, x + MARK_WIDTH, y, { ...WORD, colour });
    x += width + WORD_GAP;
  }
}

export async function drawResult(
  canvas: HTMLCanvasElement,
  summary: Summary,
  doodles: Doodles,
): Promise<void> {
  const { game, date, title, leaders, tally, awards, words, url } = summary;
  const sheet = new Sheet(canvas);
  await sheet.loadFonts(textOf(summary) + date);

  const lines = wordLines(sheet, words);
  const unlisted = words.length - lines.flat().length;
  const centred = { width: TEXT_WIDTH };
  const small = { ...centred, size: 32, font: 'sans', colour: 'soft' } as const;
  // Each row is given its baseline. An undefined one is a blank line.
  const rows: (((y: number) => void) | undefined)[] = [undefined];
  if (tally) rows.push((y) => sheet.write(tally, CENTRE, y, { ...centred, size: 56 }));
  for (const { title, name, about } of awards) {
    const text = `${title}: ${name} (${about})`;
    rows.push((y) => sheet.write(text, CENTRE, y, { ...centred, size: 42, colour: 'text' }));
  }
  rows.push(undefined, ...lines.map((line) => (y: number) => drawWords(sheet, line, y)));
  if (unlisted > 0) rows.push((y) => sheet.write(t.bigScreen.more(unlisted), CENTRE, y, small));
  if (url) {
    const address = `${t.bigScreen.joinAt} ${url.replace(/^https?:\/\/|\?.*/g, '')}`;
    rows.push(undefined, (y) => sheet.write(address, CENTRE, y, small));
  }

  drawPaper(sheet, GROUND + (rows.length + 1) * LINE);
  sheet.write(game, LEFT, 2 * LINE - 14, { size: 76, align: 'left' });
  sheet.write(date, RIGHT, 2 * LINE - 14, { ...small, align: 'right' });
  const half = Math.min(sheet.measure(title, { size: 116 }), TEXT_WIDTH) / 2 + 16;
  const marker = `M${CENTRE - half} ${3 * LINE + 14}l${2 * half}-8l-6 66l${-2 * half + 10} 6z`;
  sheet.fill(marker, 'marker');
  sheet.write(title, CENTRE, 4 * LINE - 6, { ...centred, size: 116 });
  if (leaders.length > 0) await drawSteps(sheet, leaders, doodles);
  else await sheet.doodle(doodles.drawing, CENTRE, GROUND + 24, 440);
  rows.forEach((row, index) => row?.(GROUND + (index + 1) * LINE - 10));
}
