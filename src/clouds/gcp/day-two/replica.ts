import { keyName } from '../plan/database';
import { TIERS } from '../plan/tables';
import { TIER } from '../plan/tier';
import { GcpPlan } from '../plan/types';
import { ENTERPRISE_TIER, HYPERDISK, needsHyperdisk, PLUS_TIER, tierFinding } from '../rules';
import { ReplicaPlan, ReplicaRequest } from '../../../model/cloud/day-two';
import { GcpEdition, GcpReplicaOptions } from '../../../model/props/gcp';
import { ReplicaOptions } from '../../../model/props/replica';
import { copied, Fields } from '../../../util/fields';
import { refuseFinding } from '../../../util/finding';

type Options = Fields<ReplicaOptions>;

function readTier(plan: GcpPlan, { size }: ReplicaRequest, fields: Options): string {
  const gcp = fields.nested<GcpReplicaOptions>('gcp', { tier: true });
  const tier = gcp.string('tier', TIER) ?? (size ? TIERS[size] : plan.tier);
  const prop = gcp.has('tier') ? gcp.prop('tier') : 'the tier of size';
  refuseFinding(fields.problems, prop, tier, tierFinding(tier, plan.dialect === 'postgresql'));
  const ofOtherEdition = plan.edition === GcpEdition.ENTERPRISE_PLUS ? ENTERPRISE_TIER : PLUS_TIER;
  if (ofOtherEdition.test(tier) || needsHyperdisk(tier) !== (plan.diskType === HYPERDISK)) {
    fields.problems.add(
      prop,
      tier,
      `a replica must have its database's edition and disk type; set gcp.tier to one like "${plan.tier}"`,
    );
  }
  return tier;
}

/** @see https://github.com/terraform-google-modules/terraform-google-sql-db/issues/249 */
function readKey({ encryptionKey, cloud, replicas }: GcpPlan, fields: Options): string | undefined {
  if (encryptionKey === undefined) {
    fields.refuse('encryptionKey', 'a replica can have a key only if its database has one; remove it');
  } else if (replicas[0].added?.sourceRegion === undefined) {
    fields.refuse('encryptionKey', "a replica in the database's region has the database's key; remove it");
  } else {
    return fields.requiredString('encryptionKey', copied(keyName(cloud.region)));
  }
  return encryptionKey;
}

export function planReplica(plan: GcpPlan, request: ReplicaRequest, fields: Options): ReplicaPlan<GcpPlan> {
  fields.refuse('network', "a Google Cloud network spans all regions, so the replica is in the database's network; remove it");
  if (!plan.backups.enabled) {
    fields.problems.describe("the database's backupRetention", '0 days', 'read replicas need backups; use at least a day');
  }
  return { plan: { ...plan, tier: readTier(plan, request, fields), encryptionKey: readKey(plan, fields) }, standalone: false };
}
