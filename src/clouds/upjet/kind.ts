import { EXTERNAL_NAME } from './managed';
import { Clause, HealthRule, onCondition, onMessage, PAUSED, STALE } from '../../health/rule';
import { FixedField, KindInfo, reference, Reference } from '../../model/cloud/kind';
import { annotation, path, Path, under } from '../../util/paths';

export const SPEC = 'spec.forProvider';
export const INIT = 'spec.initProvider';
export const OBSERVED = 'status.atProvider';

const OPERATION = 'LastAsyncOperation';

/**
 * The cloud's refusal stays in this condition, through every retry, until an operation succeeds.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/resource/conditions.go
 */
const REFUSED = onCondition(OPERATION, 'False', 'failed', 'the cloud refused it');

/** No provider waits for an instance before it creates something on it, so that fails for as long as the instance takes. */
const AWAITS_INSTANCE = onCondition(OPERATION, 'False', 'waiting', 'waiting for its instance', [
  'AsyncCreateFailure',
]);

/** Nor can it look for something on an instance that is not running. The instance shows a denied call. */
const NOT_OBSERVED = onMessage('Synced', 'False', 'observe failed', 'waiting');

/**
 * Only its message tells a reference that has yet to resolve from a missing ProviderConfig or a denied call.
 *
 * @see https://github.com/crossplane/crossplane-runtime/blob/v2.4.0/pkg/reconciler/managed/reconciler.go
 */
const NOT_READY: readonly Clause[] = [
  onMessage('Synced', 'False', 'cannot resolve references', 'waiting'),
  onCondition('Synced', 'False', 'failed', 'the provider has failed', ['ReconcileError']),
  onCondition('Synced', 'False', 'waiting', 'the provider is retrying'),
  onCondition('Ready', 'False', 'waiting', 'not ready yet'),
];

const READY: Clause = { when: { condition: 'Ready', status: 'True' }, state: 'ready', text: 'available' };

/** The health of something that is made on an instance. */
export const DEPENDENT_HEALTH: HealthRule = [STALE, PAUSED, AWAITS_INSTANCE, REFUSED, NOT_OBSERVED, ...NOT_READY, READY];

const HEALTH: HealthRule = [STALE, PAUSED, REFUSED, ...NOT_READY, READY];

/**
 * The health of an instance, which is a replica if it has the field `primary`.
 *
 * A provider calls ready whatever it finds, so only one of `addresses` shows that the instance runs.
 */
export function instanceHealth(primary: string, addresses: readonly string[], states: readonly Clause[] = []): HealthRule {
  const unreachable = under(OBSERVED, ...addresses).map((missing) => ({ missing }));
  return [
    STALE,
    PAUSED,
    { ...REFUSED, when: { all: [REFUSED.when, { missing: field(primary) }] } },
    AWAITS_INSTANCE,
    REFUSED,
    ...states,
    ...NOT_READY,
    { when: { all: [READY.when, ...unreachable] }, state: 'waiting', text: 'the instance has no address yet' },
    READY,
  ];
}

/** The path of a field under `spec.forProvider`. */
export function field(dotted: string): Path {
  return path(`${SPEC}.${dotted}`);
}

export function refTo(name: string, group: string, kind: string): Reference {
  return reference(`${SPEC}.${name}.name`, group, kind);
}

export function secretRef(name: string): Reference {
  return refTo(name, '', 'Secret');
}

export type KindDetails = Partial<KindInfo> & Pick<KindInfo, 'kind' | 'plural' | 'noun'>;

/** The details of a kind whose name in the cloud is ours to choose. */
export const NAMED = { cloudName: annotation(EXTERNAL_NAME) } as const;

/** Another name or id points the object at another resource. */
const FIXED_NAME: FixedField = { path: annotation(EXTERNAL_NAME), effect: 'replaces' };

/** Other credentials may lead to another account, where the provider finds nothing and creates it. */
const FIXED_ACCOUNT: FixedField = { path: path('spec.providerConfigRef'), effect: 'replaces' };

/**
 * Upjet never replaces a resource: it refuses the change, which makes `rejected` the usual effect of a fixed field.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/external_tfpluginsdk.go
 */
export function managedKind(group: string, details: KindDetails): KindInfo {
  return {
    apiVersion: `${group}/v1beta1`,
    role: 'foundation',
    health: HEALTH,
    retainedWhen: { path: path('spec.managementPolicies'), lacks: ['*', 'Delete'] },
    writtenBack: [],
    references: [],
    ...details,
    fixed: [FIXED_ACCOUNT, ...(details.cloudName === NAMED.cloudName ? [FIXED_NAME] : []), ...(details.fixed ?? [])],
  };
}
