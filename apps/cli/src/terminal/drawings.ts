import { MAX_ERRORS, type DrawingName } from '@forca/engine';
import { toned, type Span } from './line.ts';

interface Drawing {
  picture: string[];
  /** Over each character of the picture, the error that changes it. The rest is always there. */
  parts: string[];
  /** Whether an error adds its part, as on the gallows, or takes it away. */
  grows: boolean;
}

const WIDTH = 9;

// prettier-ignore
const DRAWINGS: Record<DrawingName, Drawing> = {
  gallows: {
    grows: true,
    picture: [
      ' +----+',
      ' |    |',
      ' |    O',
      ' |   /|\\',
      ' |   / \\',
      ' |',
      '=+=====',
    ],
    parts: ['', '', '      1', '     324', '     5 6'],
  },
  balloons: {
    grows: false,
    picture: [
      ' () () ()',
      ' () () ()',
      '   \\ | /',
      '    \\|/',
      '   [___]',
      '',
      '~~~~~~~~~',
    ],
    parts: [' 11 33 22', ' 44 66 55', '   4 6 5', '    465'],
  },
  flower: {
    grows: false,
    picture: [
      '  () ()',
      ' () @ ()',
      '  () ()',
      '    |',
      '   \\|/',
      '    |',
      '~~~~~~~~~',
    ],
    parts: ['  66 11', ' 55   22', '  44 33'],
  },
};

/** Rows of equal width. The parts turn red when one error is left. */
export function draw(name: DrawingName, errors: number): Span[][] {
  const { picture, parts, grows } = DRAWINGS[name];
  return picture.map((row, y) =>
    [...row.padEnd(WIDTH)].map((character, x) => {
      const part = Number(parts[y]?.[x] ?? 0);
      if (character === ' ') return ' ';
      if (part === 0) return toned('warm', character);
      if (grows ? part > errors : part <= errors) return ' ';
      return toned(errors >= MAX_ERRORS - 1 ? 'bad' : 'strong', character);
    }),
  );
}
