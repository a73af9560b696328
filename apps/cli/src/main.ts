import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

// Each command loads its code only when it runs, so that `forca --help` starts no server code.
const program = new Command('forca')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Run with --help to see the options.');

await program.parseAsync();
