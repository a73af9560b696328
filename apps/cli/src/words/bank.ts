import { type Difficulty, DIFFICULTIES, type Language } from '@forca/engine';
import { type BankEntry, selectEntries } from '@forca/words/bank';
import { loadBank } from '@forca/words/bank/node';
import { Command, Option } from 'commander';
import { languageOption } from './list-options.ts';

interface BankOptions {
  language: Language;
  category?: string[];
  difficulty?: Difficulty;
  json?: true;
}

const COLUMNS = ['category', 'word', 'difficulty', 'hint'] as const;

function toTable(entries: readonly BankEntry[]): string {
  const rows = [
    COLUMNS.map((column) => column.toUpperCase()),
    ...entries.map((entry) => COLUMNS.map((column) => entry[column])),
  ];
  const widths = COLUMNS.map((_, column) =>
    rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)))
    .map((cells) => cells.join('  ').trimEnd())
    .join('\n');
}

function toJson(entries: readonly BankEntry[]): string {
  return JSON.stringify(entries, ['word', 'hint', 'category', 'difficulty'], 2);
}

export const bankCommand: Command = new Command('bank')
  .description('list the built-in words, with their hints')
  .addOption(languageOption())
  .option('--category <ids...>', 'only these categories, such as fruits')
  .addOption(new Option('--difficulty <level>', 'only words of this level').choices(DIFFICULTIES))
  .option('--json', 'print [{ word, hint, category, difficulty }]')
  .action(async ({ language, category: categories, difficulty, json }: BankOptions) => {
    const bank = await loadBank(language).catch((error: Error) => bankCommand.error(error.message));

    const ids = bank.categories.map(({ id }) => id);
    const unknown = categories?.find((id) => !ids.includes(id));
    if (unknown !== undefined) {
      bankCommand.error(
        `There is no category ${JSON.stringify(unknown)}. Choose from: ${ids.sort().join(', ')}.`,
      );
    }

    const entries = selectEntries(bank, { categories, difficulty });
    console.log(json ? toJson(entries) : toTable(entries));
  });
