import type { FiguresOf, ScenarioName } from './scenarios/index.ts';
import type { ServerName } from './servers/names.ts';
import { median } from './statistics.ts';

export type Figures = Record<string, number>;

/** The figures of each trial, by scenario and server. */
export type Trials = Partial<Record<`${ScenarioName} ${ServerName}`, Figures[]>>;

export interface Results {
  hardware: string;
  trials: Trials;
}

/** The median of one figure over the trials, or NaN if there were none. */
export function figureOf<Name extends ScenarioName>(
  trials: Trials,
  scenario: Name,
  server: ServerName,
  figure: keyof FiguresOf<Name> & string,
): number {
  return median((trials[`${scenario} ${server}`] ?? []).map((figures) => figures[figure] ?? NaN));
}
