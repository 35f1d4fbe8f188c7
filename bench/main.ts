// Prints the figures of docs/performance.md, which also explains the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command as Cli } from 'commander';
import { awsCdk, ROOT } from './baselines';
import { Command, compare, Cost, program, run } from './measure';
import { heading, row } from './table';

const options = new Cli('npm run bench --')
  .option('--counts <list>', 'numbers of databases', '1,100,1000')
  .option('--backends <list>', 'backends', 'ack,kcc,crossplane-aws,crossplane-gcp,local')
  .option('--tables <list>', 'what to print', 'floor,aws-cdk,growth')
  .option('--cpu', 'report CPU time, which a busy machine disturbs less than elapsed time')
  .parse().opts();

const counts: number[] = options.counts.split(',').map(Number);
const backends: string[] = options.backends.split(',');
const scratch = mkdtempSync(join(tmpdir(), 'bench-'));

const roundsFor = (count: number) => (count < 100 ? 41 : count < 1000 ? 15 : 5);
const timeOf = (cost: Cost) => options.cpu ? cost.cpuSeconds : cost.seconds;
const seconds = (cost: Cost) => `${timeOf(cost).toPrecision(3)} s`;
const megabytes = (cost: Cost) => `${cost.megabytes.toFixed(0)} MB`;

function library(count: number, backend: string, name: string, folder = 'library'): Command {
  return { args: [program('library'), join(scratch, folder), String(count), backend, name] };
}

function compareWith(label: string, count: number, ours: Command, other: Command): void {
  const { subject, ratio } = compare(ours, other, roundsFor(count));
  row(
    label,
    count.toLocaleString('en'),
    seconds(subject),
    timeOf(ratio).toFixed(2),
    megabytes(subject),
    ratio.megabytes.toFixed(2),
  );
}

function compareWithFloor(label: string, count: number, backend: string, name: string): void {
  run({ args: ['--require', program('record'), ...library(count, backend, name, '').args] });
  const floor = { args: [program('floor'), join(scratch, 'floor'), join(scratch, 'objects.json')] };
  compareWith(label, count, library(count, backend, name), floor);
  // Not read here: a child's peak memory starts at its parent's size, so this process must stay small.
  run({ args: [program('same'), join(scratch, 'library'), join(scratch, 'floor')] });
}

function command(...args: string[]): Command {
  return { args: [join(ROOT, 'lib/src/cli/main.js'), ...args], exitCodes: [0, 1] };
}

/** Synthesizes a program into a fresh folder, and gives that. */
function outputOf(count: number, name: string, folder: string): string {
  rmSync(join(scratch, folder), { recursive: true, force: true });
  run(library(count, backends[0], name, folder));
  return join(scratch, folder);
}

const diffOf = (before: string, after: string, more = 0) => (count: number) =>
  command('diff', outputOf(count, before, 'before'), outputOf(count + more, after, 'after'));

/** The tasks whose time could grow faster than their input, each with its smaller size. */
const GROWING: [string, number, (count: number) => Command][] = [
  ['`diff`, one database more', 100, diffOf('plain', 'plain', 1)],
  ['`diff`, every option changed', 50, diffOf('users', 'changed')],
  ['`diff`, one claim more', 100, diffOf('platform', 'platform', 1)],
  ['`diff`, one tenant more', 100, diffOf('tenants', 'tenants', 1)],
  ['`check`, with users', 50, (count) => command('check', outputOf(count, 'users', 'before'))],
  [
    '`export terraform`, with users',
    50,
    (count) => command('export', 'terraform', outputOf(count, 'users', 'before'), join(scratch, `module-${count}`)),
  ],
  ['Synthesis, tenants with migrations', 100, (count) => library(count, backends[0], 'tenants')],
  ['Synthesis, a chart for each database', 100, (count) => library(count, backends[0], 'charts')],
];

const TABLES: Record<string, () => void> = {
  floor() {
    heading('Backend', 'Databases', 'Time', 'Times the floor', 'Peak memory', 'Times the floor');
    backends.forEach((backend) => counts.forEach((count) => compareWithFloor(backend, count, backend, 'users')));
    counts.forEach((count) => compareWithFloor('a platform and claims', count, backends[0], 'platform'));
    compareWithFloor('a chart for each, without users', counts.at(-1)!, backends[0], 'charts');
  },
  'aws-cdk'() {
    const { modules, version } = awsCdk();
    const theirs = { args: [program('aws-cdk'), join(scratch, 'aws-cdk')], env: { NODE_PATH: modules } };
    const { subject, ratio } = compare(theirs, library(1, 'ack', 'plain'), 5);
    heading('One database with', 'Time', 'Times ours', 'Peak memory', 'Times ours');
    row(`aws-cdk-lib ${version}`, seconds(subject), timeOf(ratio).toFixed(1), megabytes(subject), ratio.megabytes.toFixed(1));
  },
  growth() {
    heading('Task', 'Size', 'Time', 'Ten times the size', 'Times as long');
    for (const [label, size, prepare] of GROWING) {
      const [small, large] = [size, size * 10].map((count) => run(prepare(count)));
      row(label, String(size), seconds(small), seconds(large), (timeOf(large) / timeOf(small)).toFixed(1));
    }
  },
};

try {
  console.log(
    `${options.cpu ? 'CPU' : 'Elapsed'} time on Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}.`,
  );
  options.tables.split(',').forEach((table: string) => TABLES[table]());
} finally {
  rmSync(scratch, { recursive: true });
}
