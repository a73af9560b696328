import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { backupCommand, restoreCommand } from './backup/index.ts';
import { joinCommand } from './join/index.ts';
import { playCommand } from './play/index.ts';
import { serveCommand } from './serve/index.ts';
import { wordsCommand } from './words/index.ts';

// Each command loads its code only when it runs, so that `forca --help` starts no server code.
const program = new Command('forca')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run with --help to see the options.');

program.addCommand(serveCommand);
program.addCommand(playCommand);
program.addCommand(joinCommand);
program.addCommand(wordsCommand);
program.addCommand(backupCommand);
program.addCommand(restoreCommand);

await program.parseAsync();
