/** The rules on snapshots and on copies of the backups. */
import { danger, note } from '../finding';
import { holdsData, inTheCloud, isOfFeature, releaseOf } from '../resource';
import { DiffRule } from '../rule';
import { dangerOf } from '../../clouds/edits';

export const dayTwoRule: DiffRule = {
  added: (object) => (
    isOfFeature('snapshots', object) ? [note('added', `${inTheCloud(object)} is taken once, and kept`)] : undefined
  ),

  removed: (object, { after }) =>
    isOfFeature('backupCopies', object) && after.of(object.owner).length > 0
      ? [danger('backupCopy', 'the backups are no longer copied to the other region, and the copies there expire')]
      : undefined,

  // No controller orders the two, and RDS takes no snapshot while it upgrades.
  edited(edit, object, { before, after }) {
    const fields = holdsData(object) ? object.info?.database : undefined;
    if (!fields || releaseOf(edit.before, fields).major === releaseOf(edit.after, fields).major) {
      return [];
    }
    return after.of(object.owner).flatMap((other) => (!before.versionOf(other) && isOfFeature('snapshots', other) ? [dangerOf({
      change: 'snapshot-order',
      problem: `the major upgrade may start before ${inTheCloud(other)} is taken, so the snapshot would hold the new version`,
      workaround: 'deploy the snapshot alone, wait until it is ready, and then deploy the upgrade',
    })] : []));
  },
};
