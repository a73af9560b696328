import type { FiguresOf, ScenarioName } from './scenarios/index.ts';
import type { ServerName } from './servers/names.ts';

/** Empty for a trial that failed. */
export type Figures = Record<string, number>;

/** One scenario's run. Each server's trials are in the order of the rounds. */
export interface Run {
  hardware: string;
  trials: Partial<Record<ServerName, Figures[]>>;
}

export type Results = Partial<Record<ScenarioName, Run>>;

/** A server's value in each round, which is NaN where it is not known. */
export type Series = (results: Results, server: ServerName) => number[];

/** `per` is what one unit of the series is in the figure's units. */
export function figure<Name extends ScenarioName>(
  scenario: Name,
  name: keyof FiguresOf<Name> & string,
  per = 1,
): Series {
  return (results, server) =>
    (results[scenario]?.trials[server] ?? []).map((figures) => (figures[name] ?? NaN) / per);
}
