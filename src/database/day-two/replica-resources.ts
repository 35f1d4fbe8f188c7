import { Connectable } from '../binding/connectable';
import { cloudResources, DatabaseResources } from '../resources';
import { writerResources } from '../../jobs/writer/job';
import { Backend, INSTANCE, replicaKey } from '../../model/cloud/backend';
import { ReplicaPlan } from '../../model/cloud/day-two';
import { KeySource } from '../../model/cloud/key-source';
import { KEEP_IN_SYNC, ownerLabel, RETAIN_LABEL } from '../../model/metadata';
import { DatabasePlan } from '../../model/plan/types';
import { RemovalPolicy } from '../../model/props/removal-policy';
import { CA_KEY } from '../../model/secret/key-names';
import { caOf } from '../../model/secret/keys';
import { Resource } from '../../util/manifest';
import { opaque } from '../../util/placeholder';

/** The key of a replica's own instance. */
export const REPLICA = replicaKey(0);

/** The keys that a replica adds to its database's connection Secret. */
export type ReplicaKeys = NonNullable<Connectable['server']>;

/** Labels a resource as a part of the database, whatever its plan is named after, and as one that may leave it. */
function partOf(database: DatabasePlan, { manifest, ...rest }: Resource): Resource {
  const labels = { ...manifest.metadata.labels, [ownerLabel('database')]: database.name };
  const annotations =
    RETAIN_LABEL in labels ? { ...manifest.metadata.annotations, ...KEEP_IN_SYNC } : manifest.metadata.annotations;
  return { ...rest, manifest: { ...manifest, metadata: { ...manifest.metadata, labels, annotations } } };
}

/**
 * Every object of a replica. It fills its keys by itself, so that it never holds back the rest of the Secret.
 *
 * The backend is run on the replica's plan, and what belongs to the database is left out.
 */
export function replicaResources(
  database: DatabasePlan,
  { plan, standalone }: ReplicaPlan,
  { hostKey, caKey }: ReplicaKeys,
  backend: Backend,
  jobName: string,
): DatabaseResources {
  const dayTwo = backend.dayTwo!;
  const all = cloudResources(plan, backend);
  const resources = all
    .filter(({ key }) => (standalone ? key !== INSTANCE : key === REPLICA))
    .map((resource) => partOf(database, resource));
  const source = backend.connection(opaque(plan));
  const ca = caKey === undefined ? undefined : { ...caOf(plan)!, prefix: caKey.slice(0, -CA_KEY.length) };
  const late: Record<string, KeySource> = {
    [hostKey]: { resource: REPLICA, path: dayTwo.replicaHost(opaque(plan)) },
    ...(caKey !== undefined && ca?.bundle === undefined && { [caKey]: source.keys[CA_KEY].followedBy! }),
  };

  // What fills the keys holds nothing, so it leaves with the replica under any policy.
  const filler: DatabasePlan = { ...database, removal: RemovalPolicy.DESTROY };
  const { name } = plan.replicas[0];
  const exporters = dayTwo.replicaExporters?.(opaque<DatabasePlan>({ ...filler, name }), late);
  const needed = (source.upkeep ?? []).flatMap((upkeep) => [
    ...(upkeep.resources.includes(REPLICA) ? (upkeep.needs ?? []).map(({ resource }) => resource) : []),
    ...(standalone && upkeep.applyMethods ? upkeep.resources : []),
  ]);
  const { access, job } = writerResources({
    plan: filler,
    resources: all,
    kinds: backend.kinds,
    source: { ...source, waitFor: [REPLICA, ...needed] },
    keys: { known: {}, late, ca },
    replica: name,
    jobName: database.ownsSecret ? jobName : undefined,
  });
  return {
    resources: [...resources, ...(exporters ?? []).map((resource) => partOf(database, resource)), ...access],
    writer: { job, follows: resources.map(({ key }) => key) },
  };
}
