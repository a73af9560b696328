import { check } from './checks.js';
import { install } from './steps.js';

install();
await check();
