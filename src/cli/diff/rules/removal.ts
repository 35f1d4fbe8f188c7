/** Says what becomes of a backend's object that leaves the output. */
import { passes } from '../edit';
import { nameOf } from '../field-rule';
import { ChangeFinding, danger, detail, downtime, findingOn, note } from '../finding';
import { cloudNameOf, holdsData, inTheCloud, isIncidental } from '../resource';
import { DiffRule } from '../rule';
import { Described, isKnown, Known, valuesAt } from '../../input/objects';
import { isFollower, isRetained } from '../../input/predicates';
import { groupBy } from '../../../util/group';
import { Manifest } from '../../../util/manifest';
import { textAt, valueAt } from '../../../util/paths';

function fateOfData(object: Known): string {
  const { manifest, info } = object;
  const { deletionProtection, finalSnapshot } = info.database ?? {};
  if (isRetained(manifest, info)) {
    return `${inTheCloud(object)} is retained: it keeps running and costing money, and Git no longer manages it`;
  }
  if (deletionProtection && valueAt(manifest, deletionProtection) === true) {
    return `the controller tries to delete ${inTheCloud(object)} for ever, and only deletion protection stops it`;
  }
  const snapshot = finalSnapshot && passes(finalSnapshot, manifest);
  const how = snapshot ? 'after a final snapshot' : 'with all its data, and no snapshot is taken';
  return `${inTheCloud(object)} is deleted ${how}`;
}

function regionOf({ manifest, info }: Known): string {
  const field = info.fixed.find(({ path }) => nameOf(path) === 'region');
  return field ? textAt(manifest, field.path) : '';
}

/** The last member of a cluster is the cluster's only instance. */
function isLastMember({ manifest, info }: Known, remaining: readonly Described[]): boolean {
  const follows = (other: Manifest): string => JSON.stringify(info.database?.followerOf?.map((path) => valuesAt(other, path)));
  const databases = remaining.filter(isKnown).filter((other) => other.info.database);
  return !databases.some(
    (other) =>
      other.info === info && (!isFollower(other.manifest, info.database) || follows(other.manifest) === follows(manifest)),
  );
}

/**
 * What comes of taking a backend's object out.
 *
 * @param remaining its owner's objects after the change
 */
function removalFinding(object: Known, remaining: readonly Described[]): ChangeFinding {
  const { manifest, info } = object;
  const outcome = isRetained(manifest, info) ? 'stays in the cloud, and Git no longer manages it' : 'is deleted';
  const fate = `${inTheCloud(object)} ${outcome}`;
  if (isFollower(manifest, info.database)) {
    if (isLastMember(object, remaining)) {
      return danger('removed', `${fate}; no other instance is left`);
    }
    const region = regionOf(object);
    return remaining.filter(isKnown).some((other) => holdsData(other) && regionOf(other) !== region)
      ? danger('removed', `${fate}; it is the replica in ${region}, which would survive the loss of the primary's region`)
      : downtime('removed', `${fate}; no data is lost, but its clients are cut off`);
  }
  switch (info.role) {
    case 'database':
      return danger('removed', fateOfData(object));
    case 'foundation':
      return danger('removed', `${fate}; a database depends on it`);
    case 'identity':
      return danger('removed', `${fate}; a workload's IAM permissions depend on it`);
    case 'replaceable':
      return (isIncidental(object, remaining) ? detail : note)('removed', fate);
  }
}

/** Says what takes a removed database's place, since a rename looks like a removal and an unrelated addition. */
function successorFinding(removed: Known, successor: Known): ChangeFinding {
  const { name, namespace } = successor.manifest.metadata;
  const renamed = `it looks renamed to ${[namespace, name].filter(Boolean).join('/')}`;
  const isInPlace = removed.owner === successor.owner;
  const same = cloudNameOf(removed) !== undefined && cloudNameOf(removed) === cloudNameOf(successor);
  if (isInPlace && !(same && removed.info.noun === successor.info.noun)) {
    return danger(
      'removed',
      `${inTheCloud(successor)} replaces it: that is a different database, and no data is moved, ` +
      'so it starts empty unless it has a source',
    );
  }
  return danger(
    'removed',
    same
      ? `${renamed}, with the same name in the cloud: if deleting the old object deletes the database, ` +
      'the new object loses it too'
      : `${renamed}: that is a different database, and no data is moved. To keep the data, keep the name and namespace`,
  );
}

export const removals: DiffRule = {
  removed: (object, { after }) =>
    isKnown(object) ? [{ ...removalFinding(object, after.of(object.owner)), decisive: holdsData(object) }] : undefined,

  /** Pairs each removed database with an added one that has its name in the cloud or its own name, or is the only one. */
  overall({ before, after }) {
    const [removed, added] = [before.notIn(after), after.notIn(before)].map(
      (objects) => objects.filter(isKnown).filter(holdsData),
    );
    const byCloudName = groupBy(added, (object) => cloudNameOf(object) ?? '');
    const byName = groupBy(added, ({ manifest }) => manifest.metadata.name);
    const only = removed.length === 1 && added.length === 1 ? added : undefined;
    return removed.flatMap((object) => {
      const [successor] = byCloudName.get(cloudNameOf(object) ?? '?') ?? byName.get(object.manifest.metadata.name) ?? only ?? [];
      const finding = successor && { ...successorFinding(object, successor), decisive: true };
      return finding ? [findingOn(object, finding, after.of(object.owner).length === 0)] : [];
    });
  },
};
