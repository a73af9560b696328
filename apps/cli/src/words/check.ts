import { LANGUAGES } from '@forca/engine';
import type { ListOptions } from '@forca/words/list';
import { Command, Option } from 'commander';
import { printable } from '../terminal/printable.ts';
import { jsonReport, textReport } from './list-report.ts';

export const checkCommand = new Command('check')
  .description('show how a word list is read, and what is skipped')
  .argument('<file>', 'text, CSV, TSV, XLSX, JSON, Anki, Quizlet or KVTML; - for standard input')
  .addOption(
    new Option('--language <code>', 'language of the words').choices(LANGUAGES).default('pt'),
  )
  .option('--word-column <column>', 'column of the words: a number from 1, a letter or a header')
  .option('--hint-column <column>', 'column of the hints, or "none"')
  .option('--category-column <column>', 'column of the categories, or "none"')
  .option('--whole-lines', 'read each line as one phrase, commas and dashes included')
  .option('--sheet <name>', 'the one sheet of a workbook to read')
  .option('--encoding <name>', 'such as utf-8, utf-16le or windows-1252 (default: detected)')
  .option('--json', 'print JSON')
  .action(async (file: string, { json, ...options }: ListOptions & { json?: boolean }) => {
    const { readListFile } = await import('./list-file.ts');
    const [hintColumn, categoryColumn] = [options.hintColumn, options.categoryColumn].map(
      (column) => (column === 'none' ? null : column),
    );
    const result = await readListFile(file, { ...options, hintColumn, categoryColumn });
    const list = result.ok ? result.value : result.list;
    const error = result.ok ? undefined : { code: result.code, message: result.message };

    const report = json ? jsonReport(list, error) : list && textReport(list);
    if (report) console.log(report.map(printable).join('\n'));
    if (error) {
      console.error(printable(error.message));
      process.exitCode = 1;
    }
  });
