import type { ListOptions } from '@forca/words/list';
import { Command } from 'commander';
import { fail } from '../terminal/failure.ts';
import { printable } from '../terminal/printable.ts';
import { readingAList } from './list-options.ts';
import { jsonReport, textReport } from './list-report.ts';

export const checkCommand = readingAList(new Command('check'))
  .description('show how a word list is read, and what is skipped')
  .option('--json', 'print { entries, skipped, warnings }')
  .action(async (file: string, { json, ...options }: ListOptions & { json?: boolean }) => {
    const { readListFile } = await import('./list-file.ts');
    const result = await readListFile(file, options);
    const list = result.ok ? result.value : result.list;
    const error = result.ok ? undefined : { code: result.code, message: result.message };

    const report = json ? jsonReport(list, error) : list && textReport(list);
    if (report) console.log(report.map(printable).join('\n'));
    if (error) fail(error.message);
  });
