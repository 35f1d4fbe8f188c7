import { cloudOf } from '../clouds/registry';
import type { ConnectionSource } from '../model/cloud/backend';
import { objectMetadata } from '../model/metadata';
import { ENGINES } from '../model/plan/engine';
import { DatabasePlan } from '../model/plan/types';
import { Manifest, PREFIX, Resource, SYNC_WAVE } from '../util/manifest';

/** Set to `true` on the ConfigMap that holds a database's name in the cloud. */
const NAME_LOCK_LABEL = `${PREFIX}/name-lock`;

/**
 * An immutable ConfigMap with the database's name in the cloud, so that the API server refuses a deployment that changes it.
 *
 * Such an edit would make a second, empty database and point the connection Secret at it. The ConfigMap fails Flux's dry
 * run, and its early sync wave stops Argo CD. kubectl goes on after an error, so there the guardrails stop the edit.
 *
 * It holds a port that the controller cannot change too. Everything else would move to the new port and leave the server behind.
 */
export function nameLock(plan: DatabasePlan, { portIsFixed }: ConnectionSource): Resource[] {
  if (!cloudOf(plan.cloud).uniqueWithin) {
    return [];
  }
  const metadata = objectMetadata(plan, `${plan.name}-cloud-name`, {
    labels: { [NAME_LOCK_LABEL]: 'true' },
    annotations: { [SYNC_WAVE]: '-100' },
  });
  const locksPort = portIsFixed && plan.port !== undefined && plan.port !== ENGINES[plan.dialect].port;
  const data = { identifier: plan.identifier, region: plan.cloud.region, ...(locksPort && { port: String(plan.port) }) };
  return [{ key: 'cloud-name', manifest: { apiVersion: 'v1', kind: 'ConfigMap', metadata, immutable: true, data } }];
}

export function isNameLock({ metadata }: Manifest): boolean {
  return metadata.labels?.[NAME_LOCK_LABEL] === 'true';
}
