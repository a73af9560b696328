import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { backupCommand, restoreCommand } from './backup/index.ts';
import { joinCommand } from './join/index.ts';
import { playCommand } from './play/index.ts';
import { serveCommand } from './serve/index.ts';
import { wordsCommand } from './words/index.ts';

// Each command loads its code only when it runs, so that `forca --help` starts no server code.
const program = new Command('forca').description(manifest.description).version(manifest.version);

program.addCommand(serveCommand);
program.addCommand(playCommand);
program.addCommand(joinCommand);
program.addCommand(wordsCommand);
program.addCommand(backupCommand);
program.addCommand(restoreCommand);

/** Commander passes no setting on to a command that was made apart from its parent. */
function pointToHelp(command: Command): void {
  command.showHelpAfterError('Run with --help to see the options.').commands.forEach(pointToHelp);
}
pointToHelp(program);

await program.parseAsync();
