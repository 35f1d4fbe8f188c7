/** What is unsafe by default on every cloud, by the kinds' data. */
import { Subject } from './subject';
import { holds } from '../../health/evaluate';
import { isFollower, isRetained } from '../input/predicates';

export interface Defaults {
  /** Whether it gets backups when it says nothing of them. */
  readonly hasBackups: boolean;
  /** Whether it starts as a copy, with its source's encryption. */
  readonly isRestored: boolean;
}

/** Whether it is a replica or a cluster's member. */
export function follows({ manifest, info, links }: Subject): boolean {
  return isFollower(manifest, info?.database) || links.some(({ to }) => /(Instance|Cluster)$/.test(to.kind));
}

export function checkSafety(subject: Subject, { hasBackups, isRestored }: Defaults): void {
  const { manifest, info, isNew } = subject;
  if (!info?.database) {
    return;
  }
  const { version, publicAddress, encrypted, backups, deletionProtection, finalSnapshot } = info.database;
  subject.field(version).refused(
    subject.field(version).number !== undefined && {
      id: 'invalid-value',
      reason: 'a version is text, and YAML reads 16.10 as the number 16.1',
      fix: 'put it in quotes',
    },
  );

  const address = subject.field(publicAddress?.path);
  address.unsafe(
    (address.isOn || (!address.isSet && isNew && publicAddress?.whenOmitted)) && {
      id: 'public-address',
      reason: `the ${info.noun} ${address.isOn ? 'gets' : 'can then get'} an address on the internet`,
      fix: 'set it to false, and connect from inside the network',
    },
  );
  if (follows(subject)) {
    return;
  }

  // What an existing database leaves out may be on in the cloud.
  const isOff = (path: typeof backups): boolean =>
    path !== undefined && subject.field(path).isOff && (isNew || subject.field(path).isSet);
  subject.field(encrypted).unsafe(
    isOff(encrypted) &&
    !isRestored && {
      id: 'unencrypted',
      reason: 'its storage and snapshots are not encrypted, and that cannot be changed later',
      fix: 'set it to true before the database is created',
    },
  );
  const kept = subject.field(backups);
  kept.unsafe(
    isOff(backups) &&
    (kept.isSet || !hasBackups) && {
      id: 'no-backups',
      reason: 'no backups are taken',
      fix: kept.key === 'enabled' ? 'set it to true' : 'keep them for 7 days or more',
    },
  );
  subject.field(deletionProtection).unsafe(
    isOff(deletionProtection) && {
      id: 'no-deletion-protection',
      reason: isRetained(manifest, info)
        ? "one call to the cloud's API can delete the database"
        : 'deleting the object deletes the database',
      fix: 'set it to true',
    },
  );
  if (finalSnapshot && 'field' in finalSnapshot && !holds(finalSnapshot, manifest) && !isRetained(manifest, info)) {
    const naming = info.database.finalSnapshotName ? ' and name the snapshot' : '';
    subject.field(finalSnapshot.field).unsafe({
      id: 'no-final-snapshot',
      reason: 'the database is deleted with its object, and no final snapshot is taken',
      fix: `set it to ${finalSnapshot.oneOf[0]}${naming}, or have the controller keep the database`,
    });
  }
}
