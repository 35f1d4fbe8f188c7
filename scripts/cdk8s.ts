import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const CDK8S = join(__dirname, '..', 'node_modules', 'cdk8s-cli', 'bin', 'cdk8s');

/** Runs the real cdk8s command, without its look-up of newer versions. */
export function cdk8s(args: string[], cwd: string): string {
  const command = [CDK8S, ...args, '--no-check-upgrade'];
  return execFileSync(process.execPath, command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}
