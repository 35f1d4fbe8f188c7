import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { BROUGHT, expectHeld } from './holds';
import { GoogleScenario } from '../../support/google/scenario';
import { GoogleStack } from '../../support/google/stack';
import { Outcomes, outcomesFile, outcomesOn, Verdict, verdictOn } from '../../../support/edits/outcomes';
import { BackendName, manifestsOf, Settings } from '../../../support/edits/settings';
import { Edit, storiesOn } from '../../../support/edits/stories';

/** How many databases are edited at once. */
const LANES = 16;

/** An edit that `diff` stops has failed once the controller has reconciled this often with the same result. */
const ROUNDS = 4;

const NO_VPC = { vpcId: '', cidr: '', subnetIds: [] };

let made = 0;

/** One database with a row in it, in a namespace of its own. */
class LiveDatabase extends GoogleScenario {
  static async create(stack: GoogleStack, settings: Settings, grownTo = 0): Promise<LiveDatabase> {
    const database = new LiveDatabase(stack, await stack.plane.api.createNamespace(`db${made++}`));
    await database.bringSecret('mine', BROUGHT);
    await database.rollOut(database.manifestsOf(settings));
    database.contents.databases[settings.databaseName ?? 'app'].push('an order');
    if (grownTo) {
      await database.project.grow(database.identifier, grownTo);
    }
    database.grownTo = grownTo;
    return database;
  }

  private grownTo = 0;

  manifestsOf(settings: Settings) {
    return manifestsOf(settings, { backend: this.stack.controller.name as BackendName, name: this.name, vpc: NO_VPC });
  }

  /** The result says why the database has not converged, if it has not. A refusal may pass, so by default it waits them out. */
  async deploy(settings: Settings, rounds = Infinity): Promise<string | undefined> {
    await this.deliver(this.manifestsOf(settings));
    let [same, last] = [0, ''];
    for (const deadline = Date.now() + 300_000; same < rounds && Date.now() < deadline; await sleep(1000)) {
      const failure = await this.failure(settings);
      if (failure === undefined) {
        await this.staysReady();
        return undefined;
      }
      const isFinal = failure.includes(' failed: ') || this.runningJobs().length === 0;
      [same, last] = [isFinal && failure === last ? same + 1 : 0, failure];
      // Each of these patches makes a reconciliation that is under way lose its write, so a busy controller gets pauses.
      if (same > 0 && (same <= ROUNDS || same % 30 === 0)) {
        await this.reconcile();
      }
    }
    return last;
  }

  /** Stops the polls and the retries of its objects, which would slow the other databases down. */
  async abandon(): Promise<void> {
    await this.deleteJobs();
    const annotations = { 'crossplane.io/paused': 'true', 'cnrm.cloud.google.com/reconcile-interval-in-seconds': '0' };
    await Promise.all(this.live().map((object) => this.api.patch(object, { metadata: { annotations } })));
  }

  private async failure(settings: Settings): Promise<string | undefined> {
    const [unready, jobs] = [this.unready(), this.runningJobs()];
    if (unready.length > 0 || jobs.length > 0) {
      return (unready.length > 0 ? unready : jobs).join('\n');
    }
    await this.expectJobsSucceeded();
    return expectHeld(this, settings, this.grownTo).then(
      () => undefined,
      (error) => `ready, but Cloud SQL or the Secret holds something else: ${stripVTControlCharacters(error.message)}`,
    );
  }
}

/** The deployments that `diff` says to make in place of the edit. There are none if it says to keep the old value. */
function detour({ from, to }: Edit, { workarounds }: Verdict, grownTo = 0): Settings[] {
  if (workarounds.includes('without replicas')) {
    return [{ ...from, readReplicas: undefined }, { ...to, readReplicas: undefined }, to];
  }
  if (workarounds.includes('8.0 first')) {
    return [{ ...to, version: '8.0' }, to];
  }
  return workarounds.includes('live size') ? [{ ...to, storage: grownTo, maxStorage: grownTo }] : [];
}

/** Makes every edit on a live database. Each one converges, or `diff` stops it and names a workaround that works. */
export function sweep(stack: GoogleStack): void {
  const backend = stack.controller.name as BackendName;
  const stories = storiesOn(backend);
  const recorded = outcomesOn(backend);
  const seen: Outcomes = {};

  /** Returns whether the database is ready for the next edit. */
  async function make(edit: Edit, database: LiveDatabase, grownTo?: number): Promise<boolean> {
    const verdict = verdictOn(database.manifestsOf(edit.from), database.manifestsOf(edit.to));
    const { stops, workarounds } = verdict;
    const failure = await database.deploy(edit.to, workarounds.length > 0 ? ROUNDS : undefined);
    if (failure === undefined && workarounds.length > 0) {
      throw new Error(`it converges, but diff names a workaround (${workarounds})`);
    }
    if (failure !== undefined && !(stops && workarounds.length > 0)) {
      throw new Error(`it does not converge, and diff names no workaround:\n${failure}`);
    }
    const steps = detour(edit, verdict, grownTo);
    if (steps.length > 0) {
      const another = await LiveDatabase.create(stack, edit.from, grownTo);
      for (const settings of steps) {
        expect(await another.deploy(settings)).toBeUndefined();
      }
      await another.abandon();
    }
    seen[edit.id] = workarounds;
    if (!process.env.RECORD) {
      expect(workarounds).toEqual(recorded[edit.id] ?? []);
    }
    return failure === undefined;
  }

  beforeAll(async () => {
    jest.spyOn(console, 'warn').mockImplementation(() => {});
    await stack.start();
  });

  afterAll(async () => {
    await stack.stop();
    if (process.env.RECORD) {
      const all = { ...recorded, ...seen };
      const ids = stories.flatMap(({ edits }) => edits.map(({ id }) => id)).filter((id) => id in all);
      const lines = ids.map((id) => `  ${JSON.stringify(id)}: ${JSON.stringify(all[id])}`);
      writeFileSync(outcomesFile(backend), `{\n${lines.join(',\n')}\n}\n`);
    }
  });

  const lanes: Promise<unknown>[] = Array.from({ length: LANES }, () => Promise.resolve());
  let turn = 0;

  test.concurrent.each(stories)('$name', ({ edits, grownTo }) => {
    const lane = turn++ % LANES;
    const run = lanes[lane].then(async () => {
      const failures: string[] = [];
      let database: LiveDatabase | undefined;
      for (const edit of edits) {
        database ??= await LiveDatabase.create(stack, edit.from, grownTo);
        if (!(await make(edit, database, grownTo).catch((error) => void failures.push(`${edit.id}: ${error.message}`)))) {
          await database.abandon();
          database = undefined;
        }
      }
      await database?.abandon();
      if (failures.length > 0) {
        throw new Error(failures.join('\n\n'));
      }
    });
    lanes[lane] = run.catch(() => {});
    return run;
  });
}
