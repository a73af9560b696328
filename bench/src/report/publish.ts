import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import type { Results, Run } from '../results.ts';
import { SCENARIO_NAMES } from '../scenarios/index.ts';
import { SECTIONS } from './sections.ts';

/** A file for each scenario, so that runs from two checkouts merge without a conflict. */
const RESULTS = 'bench/results';
const PAGE = 'docs/develop/performance.md';

function rounded(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toPrecision(5)) : value;
}

function hasFailure({ trials }: Run): boolean {
  return Object.values(trials)
    .flat()
    .some((figures) => Object.keys(figures).length === 0);
}

/** Replaces the scenarios that ran with no failure, keeps the others, and rewrites the page from all. */
export async function publish(fresh: Results): Promise<void> {
  mkdirSync(RESULTS, { recursive: true });
  const results: Results = {};
  for (const scenario of SCENARIO_NAMES) {
    const [file, run] = [`${RESULTS}/${scenario}.json`, fresh[scenario]];
    if (run && !hasFailure(run))
      writeFileSync(
        file,
        await format(JSON.stringify(run, rounded), { parser: 'json', printWidth: 100 }),
      );
    if (existsSync(file)) results[scenario] = JSON.parse(readFileSync(file, 'utf8')) as Run;
  }

  let page = readFileSync(PAGE, 'utf8');
  for (const [name, section] of Object.entries(SECTIONS)) {
    const markdown = await section(results);
    const place = new RegExp(`(<!-- ${name} -->).*?(<!-- end -->)`, 's');
    page = page.replace(
      place,
      (_old, start: string, end: string) => `${start}\n\n${markdown && `${markdown}\n`}${end}`,
    );
  }
  writeFileSync(PAGE, page);
}
