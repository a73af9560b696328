import { expect, test } from 'vitest';
import { parseLink } from './link.ts';

test.each([
  ['http://localhost:3000/r/BCDFGH', 'http://localhost:3000/'],
  [' https://school.test/games/forca/r/bcdfgh/?from=chat#top ', 'https://school.test/games/forca/'],
  ['https://school.test/r/forca/r/BCD FGH/screen', 'https://school.test/r/forca/'],
  ['localhost:3000/r/BCDFGH/watch', 'http://localhost:3000/'],
  ['localhost:3000/r/BCDFGH', 'http://localhost:3000/'],
  ['http://[::1]:3000/r/BCDFGH', 'http://[::1]:3000/'],
])('%s is a room at %s', (link, base) => {
  expect(parseLink(link)).toEqual({ base, code: 'BCDFGH' });
});

test.each(['', 'BCDFGH', '/r/BCDFGH', 'ftp://school.test/r/BCDFGH', 'http://school.test/r/AEIOU'])(
  '"%s" is no room',
  (link) => expect(parseLink(link)).toBeUndefined(),
);
