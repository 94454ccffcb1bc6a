#!/usr/bin/env node
// The `hotwash` command of a checkout and of the npm package. Installers have their own entry point, and none of this folder.
import { run } from '#electron/cli/program';

void run(process.argv.slice(2), async (request) => (await import('./open-window')).openWindow(request));
