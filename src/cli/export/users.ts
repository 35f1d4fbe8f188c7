import { Described, typeOf, valuesAt } from '../input/objects';
import { isUsersJob, usersConfigOf, usersLabelOf } from '../input/users';
import { POOLER_VARIABLE } from '../../jobs/pooler/script/config';
import { PHASE_LABEL, STEP_LABEL } from '../../jobs/users/job';
import { groupOfWorkload } from '../../jobs/users/rotation';
import { nameAnnotation } from '../../jobs/users/script/config';
import type { Workload } from '../../jobs/users/script/schedule';
import { Reference } from '../../model/cloud/kind';
import { ownerLabel } from '../../model/metadata';
import { groupBy } from '../../util/group';
import { Manifest, PREFIX } from '../../util/manifest';
import { Path, path, textAt, valueAt } from '../../util/paths';

const SECRET = { group: '', kind: 'Secret' };

/** Stands for the lock Job, which only the same program without users has. An overlay's patch for every Job must not find it. */
export const LOCK_JOB_NAME = { group: PREFIX, kind: 'LockJobName' };

const JOB_TEMPLATE = ['spec', 'jobTemplate'];

/** Whether the object runs the users' pod: the users Job, or the CronJob of `rotateEvery`. */
export function hasUsersPod({ manifest }: Described): boolean {
  return usersLabelOf(manifest) !== '' && ['batch/Job', 'batch/CronJob'].includes(typeOf(manifest));
}

/** Where that pod names objects. A user's Secret may be in another namespace, which a second field then names. */
export function usersReferences(object: Described): (Reference & { readonly namespacePath?: Path })[] {
  const { manifest } = object;
  const head = manifest.kind === 'CronJob' ? JOB_TEMPLATE : [];
  const job = valueAt(manifest, head) as Manifest;
  const placeOf = (variable: string): Path => [...head, ...path('spec.template.metadata.annotations'), nameAnnotation(variable)];
  const { users } = usersConfigOf({ ...object, manifest: { ...manifest, spec: job.spec } });
  const elsewhere = new Map(users.map(({ name, namespace }, index) =>
    [name, namespace === undefined ? undefined : placeOf(`USER_NAMESPACE_${index}`)]));
  const [listed = '[]'] = valuesAt(job, path('spec.template.spec.containers.env.name=WORKLOADS.value'));
  return [
    ...['MASTER_SECRET', 'PASSWORD_SECRET', 'STATE_SECRET', POOLER_VARIABLE]
      .map((variable) => ({ path: placeOf(variable), to: SECRET })),
    { path: placeOf('WRITER_JOB'), to: { group: 'batch', kind: 'Job' } },
    { path: placeOf('LOCK_JOB'), to: LOCK_JOB_NAME },
    ...users.map(({ name }, index) =>
      ({ path: placeOf(`USER_SECRET_${index}`), to: SECRET, namespacePath: elsewhere.get(name) })),
    ...(JSON.parse(String(listed)) as Workload[]).map(({ user, kind }, index) =>
      ({ path: placeOf(`WORKLOAD_${index}`), to: { group: groupOfWorkload(kind), kind }, namespacePath: elsewhere.get(user) })),
  ].filter((reference) => textAt(manifest, reference.path));
}

function phaseOf({ manifest }: Described): string {
  return textAt(manifest, ['metadata', 'labels', PHASE_LABEL]);
}

function stepOf({ manifest }: Described): number {
  return Number(textAt(manifest, ['metadata', 'labels', STEP_LABEL]));
}

/** Whether an apply must wait until this Job has completed. */
export function isAwaitedJob(object: Described): boolean {
  return isUsersJob(object) || (phaseOf(object) === 'migration' && typeOf(object.manifest) === 'batch/Job');
}

function inNamespace({ manifest }: Described, name: string): string {
  return `${manifest.metadata.namespace}/${name}`;
}

/** What must be there first: a users Job's Secrets, rights and instance; a migration's users; and an app's migrations. */
export class UsersOrder {
  private readonly usersJobs: readonly Described[];
  private readonly migrations: readonly Described[];
  /** What belongs to a database's users, by its namespace and that database's name. */
  private readonly parts: Map<string, Described[]>;
  private readonly instancesByOwner: Map<string, Described[]>;
  private readonly instancesByName: Map<string, Described[]>;

  constructor(all: readonly Described[], private readonly byIdentity: ReadonlyMap<string, Described>) {
    const instances = all.filter(({ info }) => info?.role === 'database');
    this.usersJobs = all.filter(isUsersJob);
    this.migrations = all.filter((object) => phaseOf(object) === 'migration');
    this.parts = groupBy(all.filter((object) => !isUsersJob(object)), (part) => inNamespace(part, usersLabelOf(part.manifest)));
    this.instancesByOwner = groupBy(instances, ({ owner }) => owner ?? '');
    this.instancesByName = groupBy(instances, (instance) => inNamespace(instance, instance.manifest.metadata.name));
  }

  public dependenciesOf(object: Described): readonly Described[] {
    if (isUsersJob(object)) {
      return this.ofUsersJob(object);
    }
    switch (phaseOf(object)) {
      case 'migration':
        return [...this.usersJobs, ...this.migrations.filter((other) => stepOf(other) < stepOf(object))];
      case 'app':
        return this.migrations;
      default:
        return [];
    }
  }

  private ofUsersJob(job: Described): Described[] {
    const { manifest, owner } = job;
    const { namespace } = manifest.metadata;
    const namespaces = new Set([namespace, ...usersConfigOf(job).users.flatMap((user) => user.namespace ?? [])]);
    const named = usersReferences(job).map(({ path: at, to }) => `${to.group}/${to.kind}/${namespace}/${textAt(manifest, at)}`);
    const database = textAt(manifest, ['metadata', 'labels', ownerLabel('database')]);
    return [
      ...[...namespaces].flatMap((each) => this.parts.get(`${each}/${usersLabelOf(manifest)}`) ?? []),
      ...((owner && this.instancesByOwner.get(owner)) || []),
      ...(this.instancesByName.get(inNamespace(job, database)) ?? []),
      ...named.flatMap((identity) => this.byIdentity.get(identity) ?? []),
    ];
  }
}
