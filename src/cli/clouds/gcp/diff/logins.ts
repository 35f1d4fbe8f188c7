import { detailRule } from '../../../diff/field-rule';
import { DiffRule } from '../../../diff/rule';
import { typeOf } from '../../../input/objects';
import { APPLIED_INFIX } from '../../../../clouds/gcp/crossplane/logins';
import { PASSWORDS } from '../../../../clouds/gcp/crossplane/upkeep';
import { field } from '../../../../clouds/upjet/kind';
import { path, textAt, valueAt } from '../../../../util/paths';

const SELECTOR = field('instanceSelector');
const ECHO = path('spec.writeConnectionSecretToRef');
const POLICIES = path('spec.managementPolicies');

/** The fields of Crossplane's users and databases that only serve the writer Job. */
export const loginRule: DiffRule = {
  fields({ before, after }) {
    const sides = [before, after];
    if (typeOf(after) === 'sql.gcp.m.upbound.io/Database' && String(valueAt(after, POLICIES)) === 'Observe') {
      return [detailRule('restore', [POLICIES], 'the database must come from the backup, and is never created empty')];
    }
    if (typeOf(after) !== 'sql.gcp.m.upbound.io/User') {
      return [];
    }
    const isOurEcho = sides.every((side) => !valueAt(side, ECHO) || textAt(side, [...ECHO, 'name']).includes(APPLIED_INFIX));
    const isOurSelector = sides.every(
      (side) => !valueAt(side, SELECTOR) || valueAt(side, [...SELECTOR, 'matchLabels', PASSWORDS]),
    );
    return [
      ...(
        isOurEcho ? [detailRule(
          'password',
          [ECHO],
          'the writer Job reads this Secret to learn which password the provider has applied',
        )] : []
      ),
      ...(isOurSelector ? [detailRule('password', [SELECTOR], 'the user waits until its password exists')] : []),
    ];
  },
};
