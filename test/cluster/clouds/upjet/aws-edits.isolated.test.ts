import { writeFileSync } from 'node:fs';
import { bench } from './aws/bench';
import { LiveDatabase } from './aws/live-database';
import { runCommands } from '../../../support/edits/aws-cli';
import { outcomesFile, outcomesOn, Verdict, verdictOn } from '../../../support/edits/outcomes';
import { Settings } from '../../../support/edits/settings';
import { Edit, storiesOn } from '../../../support/edits/stories';

const BACKEND = 'crossplane-aws';
const stories = storiesOn(BACKEND);
const recorded = outcomesOn(BACKEND);

/** Databases at rest, by their settings. Most stories end where they began, so the next one needs no new database. */
const idle = new Map<string, LiveDatabase[]>();
const keyOf = (settings: Settings) => JSON.stringify(Object.entries(settings).filter(([, value]) => value !== undefined).sort());

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  await bench.start();
});

afterAll(() => bench.stop());

/** The table lists only the edits that need a workaround. */
function record({ id }: Edit, workarounds: Verdict['workarounds']): void {
  recorded[id] = workarounds;
  const ids = stories.flatMap(({ edits }) => edits.map((edit) => edit.id)).filter((each) => recorded[each]?.length);
  const lines = ids.map((each) => `  ${JSON.stringify(each)}: ${JSON.stringify(recorded[each])}`);
  writeFileSync(outcomesFile(BACKEND), `{\n${lines.join(',\n')}\n}\n`);
}

/** The deployments that `diff` advises in place of the edit. */
function advised({ from, to }: Edit, { workarounds }: Verdict, { grownTo }: LiveDatabase): Settings[] {
  const steps = {
    'keep it': [],
    'AWS CLI': [],
    'without replicas': [{ ...from, readReplicas: undefined }, { ...to, readReplicas: undefined }, to],
    '8.0 first': [{ ...to, version: '8.0' }, to],
    'old subnets too': [{ ...to, network: [...new Set([...(from.network ?? []), ...(to.network ?? [])])] }],
    'live size': [{ ...to, storage: grownTo, maxStorage: grownTo }],
  };
  return [from, ...workarounds.flatMap((workaround) => steps[workaround])];
}

/**
 * The edit converges, or `diff` stops it and names a workaround that works. Anything else fails.
 *
 * @returns whether the database is fit for another story
 */
async function make(edit: Edit, database: LiveDatabase): Promise<boolean> {
  const verdict = verdictOn(database.manifestsOf(edit.from), database.manifestsOf(edit.to));
  const { stops, workarounds } = verdict;
  const faults = await database.deploy(edit.to);
  if (faults.length === 0 && workarounds.length > 0) {
    throw new Error(`it converges, but diff names a workaround (${workarounds})`);
  }
  if (faults.length > 0 && !(stops && workarounds.length > 0)) {
    throw new Error(`it does not converge, and diff names no workaround:\n${faults.join('\n')}`);
  }
  const [start, ...steps] = faults.length > 0 ? advised(edit, verdict, database) : [];
  if (steps.length > 0) {
    const another = await LiveDatabase.create(start);
    await (database.grownTo && another.grow(database.grownTo));
    for (const settings of steps) {
      expect(await another.deploy(settings)).toEqual([]);
    }
  }
  if (faults.length > 0 && workarounds.includes('AWS CLI')) {
    await runCommands(bench.rds, verdict.dangers);
    expect([...(await database.poll()), ...(await database.faults())]).toEqual([]);
  }
  if (process.env.RECORD) {
    record(edit, workarounds);
  }
  expect(workarounds).toEqual(recorded[edit.id] ?? []);
  return faults.length === 0;
}

test.concurrent.each(stories)('$name', async ({ name, edits, grownTo }) => {
  const failures: string[] = [];
  let database: LiveDatabase | undefined;
  for (const edit of edits) {
    try {
      database ??= (grownTo ? undefined : idle.get(keyOf(edit.from))?.pop()) ?? (await LiveDatabase.create(edit.from));
      await (grownTo && !database.grownTo && database.grow(grownTo));
      if (await make(edit, database)) {
        continue;
      }
    } catch (error) {
      failures.push(`${edit.id}: ${(error as Error).message}`);
    }
    await database?.stopJobs();
    database = undefined;
  }
  // A story about the Secret or the volume leaves traces that its settings do not show.
  if (database && !/secretName|credentials|torage|engine/.test(name)) {
    idle.set(keyOf(database.settings), [...(idle.get(keyOf(database.settings)) ?? []), database]);
  }
  if (failures.length > 0) {
    throw new Error(failures.join('\n\n'));
  }
});
