import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../scripts/assembly';

export const TARBALL = join(ROOT, '.cache', 'package.tgz');

/** A user's shell: nothing of the npm script that runs the tests, and none of this project's programs on the PATH. */
const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$|NODE_ENV$)/.test(name))),
  PATH: process.env.PATH!.split(delimiter).filter(folder => !folder.includes('node_modules')).join(delimiter),
  CDK8S_CHECK_UPGRADE: 'false',
};

export function attempt(cwd: string, [command, ...args]: string[], env = {}) {
  const result = spawnSync(command, args, { cwd, env: { ...USER_ENV, ...env }, encoding: 'utf8', maxBuffer: Infinity });
  if (result.error) {
    throw result.error;
  }
  return result;
}

/** Runs a command that must succeed, and returns its standard output. */
export function run(cwd: string, command: string[], env = {}): string {
  const { status, stdout, stderr } = attempt(cwd, command, env);
  if (status !== 0) {
    throw new Error(`"${command.join(' ')}" exited with ${status}:\n${stdout.slice(-4000)}\n${stderr.slice(-4000)}`);
  }
  return stdout;
}

/** The path of one of this project's development tools. */
export function tool(name: string): string {
  return join(ROOT, 'node_modules', '.bin', name);
}

/** A folder outside the project, removed after the tests of the file. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'package-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
