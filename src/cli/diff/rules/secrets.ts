/** The connection Secret, and what makes its password. */
import { FieldRule, fieldRule } from '../field-rule';
import { downtime, note } from '../finding';
import { DiffRule } from '../rule';
import { typeOf } from '../../input/objects';
import { isRecord } from '../../../util/fields';
import { Manifest } from '../../../util/manifest';
import { path, textAt, under, valueAt } from '../../../util/paths';

const NEXT_START = 'running pods keep the old value until they restart';

const FIELD_RULES: Readonly<Record<string, readonly FieldRule[]>> = {
  '/Secret': [fieldRule('note', 'connection', ['data', 'stringData'], NEXT_START)],
  'external-secrets.io/ExternalSecret': [
    fieldRule(
      'downtime',
      'password',
      ['spec.data', 'spec.dataFrom', 'spec.secretStoreRef', 'spec.target.name'],
      'the password may change, and clients cannot log in until they have read it',
    ),
    fieldRule('note', 'connection', ['spec.target.template', 'spec.refreshInterval'], NEXT_START),
  ],
  'generators.external-secrets.io/Password': [
    fieldRule('note', 'password', ['spec'], 'this affects only passwords that are generated later'),
  ],
};

/** The keys that say where and as whom a client logs in. The database's name is for the bindings to judge. */
function loginRule(secret: Manifest): FieldRule {
  const keys = under('stringData', 'host', 'endpoint', 'username').filter((key) => valueAt(secret, key) !== undefined);
  const outcome = "the Secret's readers connect to another server or as another user, and the password may not work there";
  return {
    ...fieldRule('danger', 'login', keys, outcome),
    follows: ['masterUsername', 'username', 'resourceID', 'external-name', 'removed'],
  };
}

export const secrets: DiffRule = {
  removed({ manifest, owner }) {
    if (owner === undefined || typeOf(manifest) !== 'external-secrets.io/ExternalSecret') {
      return undefined;
    }
    return textAt(manifest, path('spec.target.creationPolicy')) === 'Orphan'
      ? [note('removed', 'it is removed, and the Secret that it created stays')]
      : [downtime('removed', 'it is removed with the Secret that it created: pods that still read that Secret cannot start')];
  },

  fields({ before, after }) {
    const passwords = ['data', 'stringData'].flatMap((field) =>
      [before[field], after[field]]
        .filter(isRecord)
        .flatMap(Object.keys)
        .filter((key) => key.includes('password'))
        .map((key) => [field, key]),
    );
    const type = typeOf(after);
    return [
      fieldRule(
        'downtime',
        'password',
        type === '/Secret' ? passwords : [],
        'clients cannot log in until they have read the new password',
      ),
      ...(type === '/Secret' ? [loginRule(before)] : []),
      ...(FIELD_RULES[type] ?? []),
    ];
  },
};
