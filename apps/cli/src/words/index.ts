import { Command } from 'commander';
import { bankCommand } from './bank.ts';
import { checkCommand } from './check.ts';
import { solveCommand } from './solve.ts';

/** Each subcommand imports its heavy code only when it runs. */
export const wordsCommand = new Command('words').description(
  'check a word list, let the solver play it, or list the built-in words',
);

wordsCommand.addCommand(checkCommand);
wordsCommand.addCommand(bankCommand);
wordsCommand.addCommand(solveCommand);
