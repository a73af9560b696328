import { toned, type Span } from './line.ts';

const PICTURE = [
  ' +----+  ',
  ' |    |  ',
  ' |    O  ',
  ' |   /|\\ ',
  ' |   / \\ ',
  ' |       ',
  '=+=====  ',
];

/** The error that draws each character of the picture. The frame is always there. */
const DRAWN_BY = ['', '', '      1', '     324', '     5 6'];

/** Rows of equal width. The figure turns red when one error is left. */
export function gallows(errors: number): Span[][] {
  return PICTURE.map((row, y) =>
    [...row].map((character, x) => {
      const error = Number(DRAWN_BY[y]?.[x] ?? 0);
      if (character === ' ' || error > errors) return ' ';
      if (error === 0) return toned('warm', character);
      return toned(errors >= 5 ? 'bad' : 'strong', character);
    }),
  );
}
