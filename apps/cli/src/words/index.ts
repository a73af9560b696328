import { Command } from 'commander';

/** Each subcommand imports its heavy code only when it runs. */
export const wordsCommand = new Command('words').description('work with word lists');
