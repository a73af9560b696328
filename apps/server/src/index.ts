export { systemClock } from './clock.ts';
export { createLogger, faultReporter } from './log.ts';
export { startServer } from './server.ts';
export { StartupError } from './startup-error.ts';
export { openStore, type StoreChoice } from './store/open-store.ts';
