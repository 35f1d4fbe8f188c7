/** `copyFrom` and `addSeed`. */
import { ChangeFinding, danger, detail, Finding, findingOn, note } from '../finding';
import { indexed, OldAndNew } from '../output';
import { DiffRule } from '../rule';
import { dataConfigOf, DataJobConfig, dataReferences, loadTitle } from '../../input/data';
import { Described, valuesAt } from '../../input/objects';
import { isUsersJob, readUsersConfig } from '../../input/users';
import { SQL_VOLUME } from '../../../jobs/data/job';
import { path } from '../../../util/paths';

interface Load {
  readonly job: Described;
  readonly config: DataJobConfig;
}

/** By what the database remembers them by. */
const loadsOf = indexed((output) => new Map(output.ofType('batch/Job').flatMap((job) => {
  const config = dataConfigOf(job.manifest);
  return config ? [[JSON.stringify([job.owner, config.database, loadTitle(config)]), { job, config }] as const] : [];
})));

/** The further databases that each owner's users Job makes. */
const databasesIn = indexed((output) => new Map(output.ofType('batch/Job').filter(isUsersJob).map(
  ({ owner, manifest }) => [owner, new Set(readUsersConfig(manifest)?.databases.map(({ name }) => name))],
)));

/** Whether the database was there before this change, and so may hold data that people rely on. */
function isLive({ job: { owner }, config: { database, existing = false } }: Load, { before }: OldAndNew): boolean {
  const isDeclared = database === undefined ? before.of(owner).length > 0 : databasesIn(before).get(owner)?.has(database);
  return existing || Boolean(isDeclared);
}

function sourceOf({ job }: Load): string {
  const source = dataReferences(job.manifest).find(({ variable }) => variable === 'SOURCE_SECRET');
  return `the database of the Secret ${[source?.namespace, source?.name].filter(Boolean).join('/')}`;
}

function hasMask({ job }: Load): boolean {
  return valuesAt(job.manifest, path(`spec.template.spec.volumes.name=${SQL_VOLUME}.configMap`)).length > 0;
}

function findingOf(old: Load | undefined, now: Load | undefined, outputs: OldAndNew): ChangeFinding | undefined {
  const { config } = (now ?? old)!;
  const change = [config.kind, config.database, config.name].filter(Boolean).join('-');
  const title = loadTitle(config);
  const place = config.database === undefined ? 'the main database' : `the database ${config.database}`;
  if (!now) {
    return note(change, `${title} of ${place} is removed from the program; the data that it loaded stays`);
  }
  const isCopy = config.kind === 'copy';
  const copies = `${sourceOf(now)} is copied into ${place}, ${hasMask(now) ? 'masked' : 'with no mask'}`;
  if (!old) {
    if (!isLive(now, outputs)) {
      return note(change, isCopy ? copies : `${title} runs once in ${place}`);
    }
    return danger(change, isCopy
      ? `${copies}. That database exists already: if it has a table, the copy fails, ` +
      'and the migrations and workloads that wait for it never start'
      : `${title} is added to ${place}, which exists already: its SQL runs there as an owner, on live data`);
  }
  if (isCopy && hasMask(old) && !hasMask(now)) {
    return danger(change, `the mask is removed: wherever the copy has not run yet, ${copies}`);
  }
  if (old.config.digest !== config.digest || (isCopy && sourceOf(old) !== sourceOf(now))) {
    return note(change, `${title} of ${place} changes; this has no effect on a database where it has already run`);
  }
  return undefined;
}

function findingsOf(outputs: OldAndNew): Finding[] {
  const [old, now] = [outputs.before, outputs.after].map(loadsOf);
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) => {
    const finding = findingOf(old.get(key), now.get(key), outputs);
    return finding ? [findingOn((now.get(key) ?? old.get(key))!.job, finding, true)] : [];
  });
}

export const dataRule: DiffRule = {
  added: ({ manifest }) => dataConfigOf(manifest) && [detail(
    'writer',
    'a new Job loads the data, unless it has been loaded already',
  )],
  removed: ({ manifest }) => dataConfigOf(manifest) && [],
  overall: findingsOf,
};
