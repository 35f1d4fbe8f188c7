/** A restored database keeps its source's engine, size and databases, so a claim that states others could never work. */
import { policyAgainstEach } from './admission';
import { CLAIM_VERSION, ClaimApi } from '../api';
import { Choice } from '../choice';
import { PlatformPlan } from '../platform-plan';
import { Manifest } from '../../util/manifest';

/** Compares a new claim with each claim of its namespace, as `params`. Nothing for a platform that cannot restore. */
export function sourcePolicy(platform: PlatformPlan, api: ClaimApi): Manifest[] {
  const { group, offerings } = platform;
  const choice = new Choice(platform, api);
  const must = (expression: string, message: string): object => ({
    expression: `params.metadata.name != object.spec.source.claim || ${expression}`,
    message,
  });
  const alike = (field: string): object =>
    must(`object.spec.${field} == params.spec.${field}`, `${field} differs from the source claim's: use the same value`);
  const major = (claim: string): string => `${claim}.spec.version.find(${claim}.spec.engine == "mysql" ? "^.[.]." : "^[0-9]+")`;
  const rule = { apiGroups: [group], resources: [api.claim.plural], operations: ['CREATE'] };
  const policy = policyAgainstEach(`source.${api.claim.plural}.${group}`, rule, {
    // The claims' API is not there yet when this policy is installed. It only saves a wait for the cloud's refusal.
    failurePolicy: 'Ignore',
    paramKind: { apiVersion: `${group}/${CLAIM_VERSION}`, kind: api.claim.kind },
    matchConditions: [{ name: 'has-source', expression: 'has(object.spec.source)' }],
    validations: [
      must(
        offerings.map(({ name }) => `${choice.gets('object.spec', name)} == ${choice.gets('params.spec', name)}`).join(' && '),
        'the source claim is in another offering: select the same offering',
      ),
      alike('engine'),
      alike('databaseName'),
      must(`${major('object')} == ${major('params')}`, "version is not the source claim's major version: use the same one"),
      must(
        'object.spec.storageGiB >= params.spec.storageGiB',
        "storageGiB is less than the source claim's: use at least as much",
      ),
    ],
  });
  return offerings.some(({ restore }) => restore) ? policy : [];
}
