import { ACCENT_MODES, LANGUAGES, type AccentMode, type Language } from '@forca/engine';
import { Command, Option } from 'commander';
import { printable } from '../terminal/printable.ts';

interface SolveOptions {
  language: Language;
  accents: AccentMode;
  wordColumn?: string;
  encoding?: string;
  json?: true;
}

export const solveCommand: Command = new Command('solve')
  .description('let the solver play each word of a list')
  .argument('<file>', 'any list that "words check" reads; - for standard input')
  .addOption(
    new Option('--language <code>', 'language of the words').choices(LANGUAGES).default('pt'),
  )
  .addOption(
    new Option('--accents <mode>', 'strict gives each accented letter a key')
      .choices(ACCENT_MODES)
      .default('lenient'),
  )
  .option('--word-column <column>', 'column of the words: a number from 1, a letter or a header')
  .option('--encoding <name>', 'such as utf-8, utf-16le or windows-1252 (default: detected)')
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
