// Prints the figures of docs/performance.md, which also explains the method.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command as Cli } from 'commander';
import { Command, compare, Cost, measure, median, program, run } from './measure';

const AWS_CDK = 'aws-cdk-lib@2';
const ROOT = join(__dirname, '..');

const options = new Cli('npm run bench --')
  .option('--counts <list>', 'numbers of databases', '1,100,1000,10000')
  .option('--backend <name>', 'ack, kcc, crossplane-aws or crossplane-gcp', 'ack')
  .option('--cpu', 'report CPU time, which a busy machine disturbs less than elapsed time')
  .option('--no-aws-cdk', 'leave out aws-cdk, which is installed on demand')
  .option('--no-diff', 'leave out the diff command')
  .parse().opts();

const counts: number[] = options.counts.split(',').map(Number);
const scratch = mkdtempSync(join(tmpdir(), 'bench-'));

const roundsFor = (count: number) => count <= 1000 ? 51 : 3;
const timeOf = (cost: Cost) => options.cpu ? cost.cpuSeconds : cost.seconds;
const seconds = (cost: Cost) => `${timeOf(cost).toPrecision(3)} s`;
const megabytes = (cost: Cost) => `${cost.megabytes.toFixed(0)} MB`;
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function heading(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => '---:'));
}

function library(count: number, outdir = join(scratch, `library-${count}`)): Command {
  return { args: [program('library'), outdir, String(count), options.backend] };
}

function measureSynthesis(count: number): void {
  run({ args: ['--require', program('record'), ...library(count, scratch).args] });
  const bare = { args: [program('floor'), join(scratch, `floor-${count}`), join(scratch, 'objects.json')] };
  const { subject: ours, base: floor, ratio } = compare(library(count), bare, roundsFor(count));

  // Not read here: a child's peak memory starts at its parent's size, so this process must stay small.
  execFileSync('diff', ['-rq', join(scratch, `library-${count}`), join(scratch, `floor-${count}`)], { stdio: 'inherit' });
  row(count.toLocaleString('en'), seconds(ours), seconds(floor), timeOf(ratio).toFixed(2),
    megabytes(ours), megabytes(floor), ratio.megabytes.toFixed(2));
}

/** Each long run stands between ten short ones, so that a slow spell of the machine is as likely to hit either side. */
function measureGrowth(): void {
  const fiveShort = () => Array.from({ length: 5 }, () => timeOf(run(library(1000)))).reduce((sum, time) => sum + time);
  const growths = Array.from({ length: 7 }, () => {
    const [before, long, after] = [fiveShort(), timeOf(run(library(10_000))), fiveShort()];
    return long / ((before + after) / 10);
  });
  const [typical, least, most] = [median(growths), Math.min(...growths), Math.max(...growths)].map(growth => growth.toFixed(1));
  console.log(`\n10,000 databases take ${typical} times as long as 1,000 (single turns: ${least} to ${most}).`);
}

function measureAwsCdk(): void {
  const folder = join(ROOT, '.cache', 'aws-cdk');
  mkdirSync(folder, { recursive: true });
  execFileSync('npm', ['install', '--silent', '--prefix', folder, AWS_CDK, 'constructs@10'], { stdio: 'inherit' });
  const modules = join(folder, 'node_modules');
  const { version } = JSON.parse(readFileSync(join(modules, 'aws-cdk-lib', 'package.json'), 'utf8'));

  const awsCdk = { args: [program('aws-cdk'), join(scratch, 'aws-cdk')], env: { NODE_PATH: modules } };
  const { subject: theirs, ratio } = compare(awsCdk, library(1), 7);
  heading('One database with', 'Time', 'Times ours', 'Peak memory', 'Times ours');
  row(`aws-cdk-lib ${version}`, seconds(theirs), timeOf(ratio).toFixed(1), megabytes(theirs), ratio.megabytes.toFixed(1));
}

function measureDiff(count: number): void {
  const changed = join(scratch, 'one-more');
  run(library(count + 1, changed));
  const args = [join(ROOT, 'lib/src/cli/main.js'), 'diff', join(scratch, `library-${count}`), changed];
  const cost = measure({ args }, 7);
  row(count.toLocaleString('en'), seconds(cost), megabytes(cost));
}

try {
  const kind = options.cpu ? 'CPU' : 'Elapsed';
  console.log(`${kind} time for ${options.backend} on Node.js ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}.`);
  heading('Databases', 'Time', 'Floor', 'Ratio', 'Peak memory', 'Floor', 'Ratio');
  counts.forEach(measureSynthesis);
  if (counts.includes(10_000)) {
    measureGrowth();
  }
  if (options.awsCdk) {
    measureAwsCdk();
  }
  if (options.diff) {
    heading('Databases in `diff`', 'Time', 'Peak memory');
    counts.filter(count => count <= 1000).forEach(measureDiff);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
