import { ACCENT_MODES, type AccentMode } from '@forca/engine';
import type { ListOptions } from '@forca/words/list';
import { Command, Option } from 'commander';
import { printable } from '../terminal/printable.ts';
import { readingAList } from './list-options.ts';

interface SolveOptions extends ListOptions {
  accents: AccentMode;
  json?: true;
}

export const solveCommand: Command = readingAList(new Command('solve'))
  .description('let the solver play each word of a list')
  .addOption(
    new Option('--accents <mode>', 'strict gives each accented letter a key')
      .choices(ACCENT_MODES)
      .default('lenient'),
  )
  .option('--json', 'print { played, won }')
  .action(async (file: string, { json, accents, ...options }: SolveOptions) => {
    const { readListFile } = await import('./list-file.ts');
    const list = await readListFile(file, options);
    if (!list.ok) return solveCommand.error(printable(list.message));
    const { entries, skipped } = list.value;
    if (skipped.length > 0) {
      console.error(`Skipped lines: ${skipped.length}. "forca words check" says why.`);
    }

    const { language } = options;
    const { loadSolver, playRound } = await import('@forca/words/solver');
    const solver = await loadSolver(language);
    let won = 0;
    for (const { word } of entries) {
      const { status, errors } = playRound({ word, language, accents, rules: 'classic' }, (seen) =>
        solver.guess(seen),
      );
      if (status === 'won') won++;
      if (!json) console.log(`${status.padEnd(4)}  errors: ${errors}  ${word}`);
    }
    const played = entries.length;
    console.log(json ? JSON.stringify({ played, won }) : `Won ${won} of ${played}.`);
  });
