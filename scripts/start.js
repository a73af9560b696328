import { build, install } from './steps.js';

install();
build();

// In this process rather than a child, so that signals reach the server itself.
process.argv.splice(2, 0, 'serve');
await import('../bin/forca.js');
