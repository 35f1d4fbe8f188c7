/** Edits that no controller can apply to a live database. */
import { Edit } from '../edit';
import { OldAndNew } from '../output';
import { releaseOf } from '../resource';
import { DiffRule } from '../rule';
import { WorkaroundFinding, dangerOf } from '../../clouds/edits';
import { Described } from '../../input/objects';
import { isFollower } from '../../input/predicates';
import { isBefore } from '../../../util/versions';

/**
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/USER_UpgradeDBInstance.MySQL.Major.html
 * @see https://github.com/hashicorp/terraform-provider-aws/issues/7013
 * @see https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/7599
 */
function upgradeFindings(edit: Edit, { info, owner }: Described, { before, after }: OldAndNew): WorkaroundFinding[] {
  const fields = info?.database;
  if (!fields || isFollower(edit.after, fields)) {
    return [];
  }
  const [from, to] = [edit.before, edit.after].map((manifest) => releaseOf(manifest, fields));
  if (from.dialect !== to.dialect || from.major === '' || !isBefore(from.major, to.major)) {
    return [];
  }
  const upgrade = `the upgrade from ${from.major} to ${to.major}`;
  const findings: WorkaroundFinding[] = [];
  if (from.dialect === 'mysql' && from.major.startsWith('5.') && to.major !== '8.0' && !to.major.startsWith('5.')) {
    findings.push({
      change: 'version-skipped',
      problem: `${upgrade} is refused, since MySQL goes one major version at a time`,
      workaround: 'deploy 8.0 first',
    });
  }
  const isReplica = (other: Described): boolean => other.info === info && isFollower(other.manifest, fields);
  const findsOrder = fields.retriesUpgrade && from.dialect !== 'postgres';
  if (!findsOrder && [before, after].some((side) => side.of(owner).some(isReplica))) {
    findings.push({
      change: 'version-replicas',
      problem:
        `${upgrade} must be applied to the database and its read replicas in a certain order, ` +
        'which the controller does not ensure',
      workaround: 'first deploy with readReplicas: 0 and no addReplica, then deploy the upgrade, and then add the replicas again',
    });
  }
  return findings;
}

export const liveEdits: DiffRule = {
  edited: (edit, object, oldAndNew) => upgradeFindings(edit, object, oldAndNew).map(dangerOf),
};
