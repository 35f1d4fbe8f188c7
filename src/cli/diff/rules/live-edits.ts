/** Edits that no controller can apply to a live database. */
import { passwordSecretFields } from './resources';
import { Edit } from '../edit';
import { OldAndNew } from '../output';
import { releaseOf } from '../resource';
import { DiffRule } from '../rule';
import { WorkaroundFinding, dangerOf, valuesOf } from '../../clouds/edits';
import { Described } from '../../input/objects';
import { isFollower } from '../../input/predicates';
import { KindInfo } from '../../../model/cloud/kind';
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

/** A generation is the number at the end of the password's key, or of its Secret's name. */
function passwordFindings(edit: Edit, info: KindInfo): WorkaroundFinding[] {
  const { passwordGeneration } = info;
  const names = passwordSecretFields(info);
  const fields = [
    ...names,
    ...names.map((name) => [...name.slice(0, -1), 'key']),
    ...(passwordGeneration ? [passwordGeneration] : []),
  ];
  const secretChanges = names.some(
    (name) => new Set(valuesOf<string>(edit, name).map((text) => text?.replace(/-\d+$/, ''))).size > 1,
  );
  for (const field of secretChanges ? [] : fields) {
    const [before, after] = valuesOf<string>(edit, field).map((text) => /(?:^|-)password(?:-(\d+))?$/.exec(text ?? ''));
    const [from, to] = [before, after].map((match) => Number(match?.[1] ?? 0));
    if (before && after && to < from) {
      const problem =
        `passwordGeneration goes down from ${from} to ${to}: that older password has been deleted, ` +
        'and raising the number again would not make a new one';
      return [{ change: 'passwordGeneration', problem, workaround: `keep it at ${from}, or raise it for a new password` }];
    }
  }
  return [];
}

export const liveEdits: DiffRule = {
  edited: (edit, object, oldAndNew) =>
    object.info ? [...upgradeFindings(edit, object, oldAndNew), ...passwordFindings(edit, object.info)].map(dangerOf) : [],
};
