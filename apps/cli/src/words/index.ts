import { Command } from 'commander';
import { bankCommand } from './bank.ts';

/** Each subcommand imports its heavy code only when it runs. */
export const wordsCommand = new Command('words').description('work with word lists');

wordsCommand.addCommand(bankCommand);
