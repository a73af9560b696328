// npm runs this before packing, and when installing from a git URL. pnpm runs it after the install
// that `install` itself starts, and then there is nothing to do.
import { build, install } from './steps.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  install();
  build();
}
