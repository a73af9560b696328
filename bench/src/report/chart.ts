import { figureOf, type Trials } from '../results.ts';
import type { FiguresOf } from '../scenarios/index.ts';
import { SERVER_LABELS, SERVER_NAMES } from '../servers/names.ts';
import { number } from './format.ts';

const PANELS: [figure: keyof FiguresOf<'rooms'>, title: string, better: string][] = [
  ['cpuMicros', 'Server CPU per guess, µs', 'less'],
  ['p99Ms', 'Guess to last player, p99, ms', 'less'],
  ['saturation', 'Guesses a second at saturation', 'more'],
  ['bytes', 'Bytes per guess per client', 'less'],
];

const [LABEL_WIDTH, BAR_WIDTH, PANEL_WIDTH, ROW_HEIGHT, MARGIN] = [140, 200, 410, 24, 20];
const PANEL_HEIGHT = (SERVER_NAMES.length + 2) * ROW_HEIGHT;
const COLOURS = { paper: '#fbf5e4', ink: '#17261f', forca: '#1f7a4d', other: '#9a9484' };

function panel(trials: Trials, [figure, title, better]: (typeof PANELS)[number]): string {
  const bars = SERVER_NAMES.map((server) => ({
    label: SERVER_LABELS[server],
    value: figureOf(trials, 'rooms', server, figure),
  }));
  const measured = bars.filter(({ value }) => Number.isFinite(value));
  const most = Math.max(...measured.map(({ value }) => value));
  const rows = measured.map(({ label, value }, row) => {
    const [y, width] = [
      (row + 1) * ROW_HEIGHT,
      Math.max(1, Math.round((value / most) * BAR_WIDTH)),
    ];
    const fill = label.startsWith('Forca') ? COLOURS.forca : COLOURS.other;
    return `<text y="${y}">${label}</text>
<rect x="${LABEL_WIDTH}" y="${y - 13}" width="${width}" height="16" fill="${fill}"/>
<text x="${LABEL_WIDTH + width + 6}" y="${y}">${number(value)}</text>`;
  });
  return [
    `<text><tspan font-weight="bold">${title}</tspan> (${better} is better)</text>`,
    ...rows,
  ].join('\n');
}

/** Bars for every server at 500 rooms of 4, as SVG. */
export function chart(trials: Trials): string {
  const [width, height] = [2 * PANEL_WIDTH + MARGIN, 2 * PANEL_HEIGHT + MARGIN];
  const panels = PANELS.map((each, index) => {
    const [x, y] = [(index % 2) * PANEL_WIDTH, Math.floor(index / 2) * PANEL_HEIGHT];
    return `<g transform="translate(${x + MARGIN} ${y + 1.5 * MARGIN})">\n${panel(trials, each)}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13" fill="${COLOURS.ink}">
<title>Forca beside a bare relay, boardgame.io and Colyseus</title>
<rect width="${width}" height="${height}" rx="8" fill="${COLOURS.paper}"/>
${panels.join('\n')}
</svg>
`;
}
