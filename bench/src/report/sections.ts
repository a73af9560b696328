import { format } from 'prettier';
import type { Results } from '../results.ts';
import { comparison, leads } from './comparison.ts';
import { table } from './format.ts';
import { million } from './million.ts';

function hardware(results: Results): string {
  const machines = new Set(Object.values(results).map((run) => run.hardware));
  return [...machines].map((machine) => `Hardware: ${machine}.`).join('\n\n');
}

function markdown(text: string): Promise<string> {
  return format(text, { parser: 'markdown' });
}

/** The report in Markdown, by the names that mark each part's place in docs/develop/performance.md. */
export const SECTIONS: Record<string, (results: Results) => Promise<string>> = {
  comparison: (results) => markdown(`${table(comparison(results))}\n\n${hardware(results)}`),
  leads: (results) => markdown(leads(results)),
  million: (results) => markdown(million(results)),
};
