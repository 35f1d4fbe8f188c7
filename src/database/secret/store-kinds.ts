import { EXTERNAL_SECRET, PUSH_SECRET, STORE_LABEL } from './secret-store';
import { HealthRule, onCondition, onMessage, otherwise } from '../../health/rule';
import { KindInfo, reference } from '../../model/cloud/kind';

function health(waiting: string): HealthRule {
  return [
    onCondition('Ready', 'False', 'failed', 'the secret store refused it'),
    onCondition('Ready', 'True', 'ready', 'synced with the secret store'),
    otherwise('waiting', waiting),
  ];
}

const COMMON = { onlyLabelled: STORE_LABEL, role: 'replaceable', fixed: [], writtenBack: [] } as const;

/** The kinds that reach a secret store, for `status`. Argo CD and Flux read their `Ready` condition as it is. */
export const STORE_KINDS: readonly KindInfo[] = [
  {
    ...PUSH_SECRET,
    ...COMMON,
    plural: 'pushsecrets',
    noun: 'copy in a secret store',
    health: [
      // The operator keeps this from before the Secret existed, until the Secret is complete.
      onMessage('Ready', 'False', 'could not get source secret', 'waiting'),
      ...health('the Secret is not copied yet: it is not complete, or the External Secrets Operator is not running'),
    ],
    references: [reference('spec.selector.secret.name', '', 'Secret')],
  },
  {
    ...EXTERNAL_SECRET,
    ...COMMON,
    plural: 'externalsecrets',
    noun: 'password from a secret store',
    health: health('the External Secrets Operator has not read the password yet'),
    references: [],
  },
];
