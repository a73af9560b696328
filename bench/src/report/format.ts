import { median } from '../statistics.ts';

/** Three significant digits. */
export function number(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** The median and the range, or nothing for what was not measured. */
export function spread(values: number[]): string {
  if (values.length === 0) return '';
  const middle = number(median(values));
  if (values.length === 1) return `${middle} (one trial)`;
  const [least, most] = [number(Math.min(...values)), number(Math.max(...values))];
  return least === most ? middle : `${middle} (${least}–${most})`;
}

export function list(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** The first row is the heading. */
export function table([heading = [], ...rows]: string[][]): string {
  if (rows.length === 0) return '';
  return [heading, heading.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}
