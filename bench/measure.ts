import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** The arguments and the added environment of one Node.js process. */
export interface Command {
  readonly args: string[];
  readonly env?: Record<string, string>;
}

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

export function program(name: string): string {
  return join(__dirname, 'programs', `${name}.js`);
}

/** Runs a whole process, from Node.js's start to its exit. */
export function run({ args, env }: Command): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', program('usage'), ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) {
    throw new Error(`node ${args.join(' ')} failed:\n${output[2]?.slice(-2000)}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]!);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS * 1024 / 1e6 };
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median cost of each command. They take turns, so that a slow spell of the machine hits all alike. */
export function compare(commands: Command[], rounds: number): Cost[] {
  const results = Array.from({ length: rounds }, () => commands.map(run));
  return commands.map((_, index) => {
    const of = (field: keyof Cost) => median(results.map(round => round[index][field]));
    return { seconds: of('seconds'), cpuSeconds: of('cpuSeconds'), megabytes: of('megabytes') };
  });
}
