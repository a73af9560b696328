import { Command, InvalidArgumentError, Option } from 'commander';
import { defaultDataFolder } from '../data-folder.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export interface ServeFlags {
  port: number;
  host?: string;
  data: string;
  basePath: string;
  publicUrl?: string;
  trustProxy: boolean;
  rateLimit: boolean;
  wiktionary?: string;
  wiktionaryUrl?: string;
  logLevel: string;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

function parseBasePath(text: string): string {
  if (/^[\w./~-]*$/.test(text)) return `/${text}/`.replace(/\/+/g, '/');
  throw new InvalidArgumentError('Give a plain path, such as /forca/.');
}

function parseAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/*$/, '/');
  throw new InvalidArgumentError('Give a whole address, such as https://forca.example.org.');
}

/** `--base-path` also reads `FORCA_BASE_PATH`, and so on. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`FORCA_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** Commander takes any value of a switch's variable as "on", so those that mean "off" are dropped. */
function dropUnsetVariables({ options }: Command): void {
  const { env } = process;
  if (!env.FORCA_PORT && env.PORT) env.FORCA_PORT = env.PORT;
  for (const { envVar = '', required } of options) {
    const unset = required ? /^$/ : /^(0|false|no|off|)$/i;
    if (unset.test(env[envVar] ?? '')) Reflect.deleteProperty(env, envVar);
  }
}

export const serveCommand = new Command('serve')
  .description('host rooms, and serve the game to browsers')
  .addOption(setting('--port <number>', 'port; PORT works too').argParser(parsePort).default(3000))
  .addOption(setting('--host <address>', 'address to listen on (default: all interfaces)'))
  .addOption(setting('--data <dir>', 'folder of the database').default(defaultDataFolder()))
  .addOption(
    setting('--base-path <path>', 'path to serve under').argParser(parseBasePath).default('/'),
  )
  .addOption(setting('--public-url <url>', 'address to put in invites').argParser(parseAddress))
  .addOption(
    setting('--trust-proxy', 'believe the addresses that one proxy forwards').default(false),
  )
  .addOption(setting('--no-rate-limit', 'lift the limits per connection and per address'))
  .addOption(setting('--wiktionary <contact>', 'offer Wiktionary words, giving it this contact'))
  .addOption(setting('--wiktionary-url <url>', 'a mirror of Wiktionary').argParser(parseAddress))
  .addOption(setting('--log-level <level>', 'what to log').choices(LOG_LEVELS).default('info'))
  .action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags));

dropUnsetVariables(serveCommand);
