import { spawnSync } from 'node:child_process';

/** A program's standard output. Fails with one line that names the program. */
export function run(program: string, values: string[], cwd?: string): string {
  const { error, status, stdout, stderr } = spawnSync(program, values, { cwd, encoding: 'utf8', maxBuffer: 1 << 26 });
  if (error) throw new Error(`the program ${program} is needed to set up Electron, and is not installed`);
  if (status !== 0) throw new Error(`${program} failed: ${stderr.trim().split('\n').at(-1)}`);
  return stdout;
}
