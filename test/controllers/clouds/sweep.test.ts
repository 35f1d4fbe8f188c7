import { writeFileSync } from 'node:fs';
import { bench } from './sweep/bench';
import { LiveDatabase, REFUSED } from './sweep/live-database';
import { workAround } from './sweep/workarounds';
import { Outcomes, outcomesFile, outcomesOn, verdictOn } from '../../support/edits/outcomes';
import { Settings } from '../../support/edits/settings';
import { Edit, storiesOn, Story } from '../../support/edits/stories';

const EDITS_IN_A_LANE = 16;

/** A disk that grows by itself may be larger than `storage`. */
const MAY_LOOK_READY = /storage: back$/;

const recorded = outcomesOn('ack');
const seen: Outcomes = {};

beforeAll(async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  await bench.start();
});

afterAll(async () => {
  await bench.stop();
  if (process.env.RECORD) {
    const all = { ...recorded, ...seen };
    const ids = storiesOn('ack').flatMap(({ edits }) => edits.map(({ id }) => id));
    const lines = ids.filter((id) => id in all).map((id) => `  ${JSON.stringify(id)}: ${JSON.stringify(all[id])}`);
    writeFileSync(outcomesFile('ack'), `{\n${lines.join(',\n')}\n}\n`);
  }
});

/**
 * The edit converges, or `diff` stops it and names a workaround that works. Anything else fails.
 *
 * @returns whether the database is synced, so that another edit can start from it
 */
async function make(edit: Edit, database: LiveDatabase): Promise<boolean> {
  const { id, from, to } = edit;
  const verdict = verdictOn(database.manifestsOf(from), database.manifestsOf(to));
  const { stops, workarounds } = verdict;
  const failure = await database.deploy(to);
  if (failure === undefined && workarounds.length > 0) {
    throw new Error(`it converges, but diff names a workaround (${workarounds})`);
  }
  if (failure !== undefined && !(stops && workarounds.length > 0)) {
    throw new Error(`it does not converge, and diff names no workaround:\n${failure}`);
  }
  if (failure && failure !== REFUSED && !MAY_LOOK_READY.test(id) && (await database.healthMessages()).length === 0) {
    throw new Error(`it is not applied, and every object looks ready:\n${failure}`);
  }
  const converged =
    failure === undefined ||
    (await workAround(edit, verdict, database).catch((error) => {
      throw new Error(`the workaround (${workarounds}) fails:\n${error.message}\nWithout it:\n${failure}`);
    }));
  seen[id] = workarounds;
  if (!process.env.RECORD) {
    expect(workarounds).toEqual(recorded[id]);
  }
  return converged;
}

const keyOf = (settings: Settings) => JSON.stringify(Object.entries(settings).filter(([, value]) => value !== undefined).sort());

/** Creating a database costs as much as several edits, so stories that start alike share a lane, and its databases. */
function lanesOf(stories: Story[]): Story[][] {
  const lanes: Story[][] = [];
  for (const story of stories) {
    const hasRoom = (lane: Story[]) => lane.flatMap(({ edits }) => edits).length < EDITS_IN_A_LANE;
    const startsAlike = ([first]: Story[]) => keyOf(first.edits[0].from) === keyOf(story.edits[0].from);
    const shared = !story.grownTo && lanes.find((lane) => hasRoom(lane) && startsAlike(lane));
    (shared || lanes[lanes.push([]) - 1]).push(story);
  }
  return lanes.sort((one, other) => other.length - one.length);
}

const lanes = lanesOf(storiesOn('ack'));

test.concurrent.each(lanes.map((lane) => [lane.map(({ name }) => name).join('; '), lane] as const))('%s', async (_, lane) => {
  const failures: string[] = [];
  const idle = new Map<string, LiveDatabase>();
  for (const { edits, grownTo } of lane) {
    for (const edit of edits) {
      let database = idle.get(keyOf(edit.from));
      idle.delete(keyOf(edit.from));
      try {
        database ??= await LiveDatabase.create(edit.from, grownTo);
        if (await make(edit, database)) {
          idle.set(keyOf(database.settings), database);
          continue;
        }
      } catch (error) {
        failures.push(`${edit.id}: ${(error as Error).message}`);
      }
      await database?.abandon();
    }
  }
  if (failures.length > 0) {
    throw new Error(failures.join('\n\n'));
  }
});
