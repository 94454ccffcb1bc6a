// Runs `npm ci` if the installed packages are missing or older than the lock file. Plain JavaScript, since nothing that
// runs TypeScript is installed yet.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --loglevel=error', { stdio: 'inherit' });
}
