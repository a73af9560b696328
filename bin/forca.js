#!/usr/bin/env node
import '../dist/node/apps/cli/src/main.js';
