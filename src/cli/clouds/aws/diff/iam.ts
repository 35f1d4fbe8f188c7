/** The rules on a workload's role. */
import { fieldsNamed, isOfService, valuesNamed } from './services';
import { fieldRule } from '../../../diff/field-rule';
import { danger, note, unknown } from '../../../diff/finding';
import { DiffRule } from '../../../diff/rule';
import { listed, without } from '../../../diff/words';
import { valuesAt } from '../../../input/objects';
import { Manifest } from '../../../../util/manifest';
import { valueAt } from '../../../../util/paths';

const POLICIES = 'inlinePolicies policy';

/** Each as `s3:GetObject on arn:aws:s3:::reports/*`. Undefined if a policy does more than allow, or is not JSON. */
function permissionsOf(manifest: Manifest): string[] | undefined {
  const documents = valuesNamed(manifest, POLICIES).flatMap((value) =>
    typeof value === 'string' ? [value] : Object.values(Object(value)),
  );
  try {
    const statements = documents.flatMap((document) => valuesAt(JSON.parse(String(document)), ['Statement']));
    if (
      statements.some(
        (statement) =>
          valueAt(statement, ['Effect']) !== 'Allow' || Object.keys(Object(statement)).some((key) => key.startsWith('Not')),
      )
    ) {
      return undefined;
    }
    return statements.flatMap((statement) => {
      const condition = valuesAt(statement, ['Condition']).map((value) => ` if ${JSON.stringify(value)}`);
      return valuesAt(statement, ['Action']).flatMap((action) =>
        valuesAt(statement, ['Resource']).map((resource) => `${action} on ${resource}${condition}`),
      );
    });
  } catch {
    return undefined;
  }
}

export const iamRule: DiffRule = {
  edited(edit, { info }) {
    const changed = info && isOfService(edit.after, 'iam') ? fieldsNamed(POLICIES).filter((field) => edit.changed(field)) : [];
    if (changed.length === 0) {
      return [];
    }
    const [before, after] = [edit.before, edit.after].map(permissionsOf);
    if (!before || !after) {
      return [unknown(
        'permissions',
        'the IAM policy changes, and diff can judge only a policy of plain Allow statements',
        ...changed,
      )];
    }
    const [gained, lost] = [without(after, before), without(before, after)];
    const isBroad = gained.some((permission) => /^\S*\* | on \*( |$)/.test(permission));
    return [
      ...(lost.length > 0 ? [danger('permissions', `the workload loses ${listed(lost)}`, ...changed)] : []),
      ...(gained.length > 0 || lost.length === 0
        ? [(isBroad ? danger : note)('permissions', `the workload gains ${listed(gained) || 'nothing'}`, ...changed)]
        : []),
    ];
  },

  fields: ({ after }, { info }) =>
    info?.role === 'identity' && isOfService(after)
      ? [
          fieldRule(
            'danger',
            'trust',
            fieldsNamed('assumeRolePolicyDocument assumeRolePolicy'),
            "the role's trust policy changes, so others may be able to assume the role, or the workload may no longer be able to",
          ),
          fieldRule(
            'danger',
            'permissions',
            fieldsNamed('permissionsBoundary roleArn roleARN roleRef policies'),
            'the workload gets other IAM permissions',
          ),
          fieldRule('note', 'settings', fieldsNamed('description'), 'the IAM permissions stay the same'),
        ]
      : [],
};
