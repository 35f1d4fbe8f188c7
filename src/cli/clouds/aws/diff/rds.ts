/** The rules on RDS that the rows of `clouds/aws/fields.ts` cannot state. */
import { isDeepStrictEqual } from 'node:util';
import { fieldsNamed, isOfService, valuesNamed } from './services';
import { dangerOf } from '../../edits';
import { Edit } from '../../../diff/edit';
import { detailRule, fieldRule, FieldRule } from '../../../diff/field-rule';
import { ChangeFinding, danger } from '../../../diff/finding';
import { holdsData, releaseOf } from '../../../diff/resource';
import { DiffRule } from '../../../diff/rule';
import { parameterFindings } from '../../../diff/rules/parameters';
import { without } from '../../../diff/words';
import { Described, valuesAt } from '../../../input/objects';
import { FINAL_SNAPSHOT, IGNORE_FIELD_DRIFT, SKIP_FINAL_SNAPSHOT } from '../../../../clouds/aws/ack/common';
import { COUNTS_AT_DELETION } from '../../../../model/cloud/fields';
import { isDynamicParameter } from '../../../../model/plan/dynamic-parameters';
import { annotation, textAt } from '../../../../util/paths';
import { isBefore } from '../../../../util/versions';

const SECURITY_GROUPS =
  'vpcSecurityGroupRefs vpcSecurityGroupIDs vpcSecurityGroupIds vpcSecurityGroupIdRefs vpcSecurityGroupIDRefs';

const FIELD_RULES: readonly FieldRule[] = [
  fieldRule('note', 'settings', fieldsNamed('description'), 'no client is affected'),
  fieldRule(
    'note', 'subnets', fieldsNamed('subnetIDs subnetIds subnetRefs subnetIdRefs'), 'RDS may place instances in these subnets',
  ),
  detailRule('ignoreFieldDrift', [annotation(IGNORE_FIELD_DRIFT)], 'this lists the fields whose drift ACK ignores'),
  { ...COUNTS_AT_DELETION, fields: [SKIP_FINAL_SNAPSHOT, FINAL_SNAPSHOT].map(annotation) },
];

/** @param siblings the objects of its database, whose security group has its own findings */
function securityGroupRule({ before, after }: Edit, siblings: readonly Described[]): FieldRule {
  const own = siblings.filter(({ manifest }) => manifest.kind === 'SecurityGroup').map(({ manifest }) => manifest.metadata.name);
  const [old, current] = [before, after].map((manifest) => valuesNamed(manifest, SECURITY_GROUPS));
  const gainsOthers = without(current, old).some(
    (group) => !own.includes(textAt(group, ['from', 'name']) || textAt(group, ['name'])),
  );
  const fields = fieldsNamed(SECURITY_GROUPS);
  if (old.length === 0) {
    const outcome =
      "these replace the database's current security groups, so clients that only the current groups admit are cut off";
    return fieldRule('danger', 'securityGroups', fields, outcome);
  }
  return without(old, current).length > 0
    ? fieldRule('downtime', 'access', fields, 'the clients that only the old security group admits are cut off')
    : fieldRule(gainsOthers ? 'unknown' : 'note', 'access', fields, 'whoever the new security group admits may connect');
}

/** What a live database does with the parameter group that it names, or with one that the manifest does not name. */
function parameterGroupFindings(edit: Edit, object: Described): ChangeFinding[] {
  const { database, fields = [] } = object.info!;
  if (!database || !holdsData(object)) {
    return [];
  }
  const paths = fields.filter(({ id }) => ['parameterGroup', 'parameterGroupRef'].includes(id)).map(({ path }) => path);
  const [old, current] = [edit.before, edit.after].map((manifest) => paths.flatMap((field) => valuesAt(manifest, field)));
  const [from, to] = [edit.before, edit.after].map((manifest) => releaseOf(manifest, database));
  const isUpgrade = from.dialect === to.dialect && from.major !== '' && isBefore(from.major, to.major);
  if (isUpgrade && isDeepStrictEqual(old, current)) {
    const group = old.length > 0 ? 'its parameter group is still' : 'if it has a custom parameter group, that is still';
    return [dangerOf({
      change: 'version-parameter-group',
      problem: `${group} one for ${from.major}, so RDS refuses the upgrade to ${to.major}`,
      workaround: `in the same change, name a group for ${to.major} in aws.parameterGroupName`,
    })];
  }
  const replaced =
    "the new parameter group replaces the database's current one, so every parameter that you do not set goes back to its " +
    'default';
  return old.length === 0 && current.length > 0 ? [danger('parameterGroup', replaced, ...paths)] : [];
}

export const rdsRule: DiffRule = {
  edited(edit, object) {
    if (!object.info || !isOfService(edit.after, 'rds')) {
      return [];
    }
    const family = valuesNamed(edit.after, 'family dbParameterGroupFamily').join();
    const waits = valuesNamed(edit.after, 'parameter parameters').flat().some((entry) =>
      textAt(entry, ['applyMethod']) === 'pending-reboot' &&
      isDynamicParameter(family, textAt(entry, ['name']) || textAt(entry, ['parameterName'])));
    const live = waits ? 'they are dynamic, so nothing restarts, but RDS may apply them only at the next reboot' : undefined;
    const restart = 'they may take effect only once you reboot the database';
    return [
      ...parameterGroupFindings(edit, object),
      ...fieldsNamed('parameterOverrides parameter parameters').flatMap(
        (field) => parameterFindings(edit, field, family, restart, live),
      ),
    ];
  },

  fields: (edit, { info, owner }, { after }) =>
    info && isOfService(edit.after, 'rds') ? [securityGroupRule(edit, after.of(owner)), ...FIELD_RULES] : [],
};
