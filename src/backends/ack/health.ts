import { Clause, HealthRule, onCondition, otherwise, path } from '../../health/rule';

/** The states that RDS does not leave by itself. ACK calls them terminal only when it has a change to make. */
const FAILED_STATES = [
  'failed',
  'inaccessible-encryption-credentials',
  'inaccessible-encryption-credentials-recoverable',
  'incompatible-network',
  'incompatible-option-group',
  'incompatible-parameters',
  'incompatible-restore',
  'restore-error',
  'storage-full',
];

const TERMINAL = onCondition('ACK.Terminal', 'True', 'failed', 'AWS refused it');
const RECOVERABLE = onCondition('ACK.Recoverable', 'True', 'waiting', 'the controller is trying again');

/**
 * An unresolved reference is Unknown while it may yet resolve, and False once what it names is terminal.
 * ACK's message is "Reference resolution failed" for both, so it is not quoted.
 */
const NOT_SYNCED: readonly Clause[] = [
  { when: { condition: 'ACK.ReferencesResolved', status: 'False' }, state: 'failed', text: 'something that it needs has failed' },
  { when: { condition: 'ACK.ReferencesResolved', status: 'Unknown' }, state: 'waiting', text: 'waiting for something that it needs' },
  RECOVERABLE,
];

const SYNCED: Clause = { when: { condition: 'ACK.ResourceSynced', status: 'True' }, state: 'ready', text: 'synced with AWS' };

export const RESOURCE_HEALTH: HealthRule = [
  TERMINAL,
  ...NOT_SYNCED,
  SYNCED,
  onCondition('ACK.ResourceSynced', 'False', 'waiting', 'not synced yet'),
];

/** The health of a DBInstance or DBCluster, which has RDS's own word for its state in this field. */
export function databaseHealth(stateField: string): HealthRule {
  const field = path(stateField);
  return [
    TERMINAL,
    { when: { field, oneOf: FAILED_STATES }, state: 'failed', text: 'RDS reports', quote: { field } },
    ...NOT_SYNCED,
    SYNCED,
    { when: { missing: field }, state: 'waiting', text: 'waiting for the controller' },
    { ...otherwise('waiting', 'not synced yet; RDS reports'), quote: { field } },
  ];
}

/** A FieldExport that works sets no condition, so nothing can wait for one. */
export const EXPORT_HEALTH: HealthRule = [otherwise('ready', 'exports once its source is synced')];
