/**
 * Crossplane adopts an object that has no owner, and kro any object of the right name. A claim would so overwrite the password in
 * someone's Secret, or take a `Database` over and delete it with itself. These policies refuse such a claim before it exists.
 */
import { NEW_SPEC, policyAgainstEach } from './admission';
import { apisOf, CURRENT_API, definitionName } from '../api';
import { PlatformPlan } from '../platform-plan';
import { USERS_LABEL } from '../../jobs/users/job';
import { CLAIMED_SQL_FIELDS } from '../../model/claims/users';
import { ownerLabel } from '../../model/metadata';
import { DEFAULTS } from '../../model/plan/request';
import { Manifest, PREFIX } from '../../util/manifest';

/** On a Secret that was restored from a copy, the name of the claim that may take it over. */
const CLAIM_ANNOTATION = `${PREFIX}/claim`;

/** Each runtime puts one of these on all that it makes. */
const RUNTIME_LABELS = ['crossplane.io/composite', 'kro.run/instance-id'];

const label = (key: string): string => `params.metadata.?labels[?"${key}"]`;

/** Holds for what a claim of this name has made, such as an object that was restored from a backup. */
const isOwn = (nameLabel: string): string => `(${RUNTIME_LABELS.map((key) => `${label(key)}.hasValue()`).join(' || ')}) && ` +
  `${label(nameLabel)}.orValue("") == object.metadata.name`;

const IS_OWN = isOwn(ownerLabel('database'));

/** Holds for a Secret that the claim's users Job would fill. */
const IS_OF_USERS = '(params.metadata.name == object.metadata.name + ".users" && ' +
  `(${CLAIMED_SQL_FIELDS.map((field) => `has(object.spec.${field})`).join(' || ')}) || ` +
  'object.spec.?users.orValue([]).exists(user, ' +
  'params.metadata.name == object.metadata.name + "." + user.name.replace("_", "-") + "-connection"))';

/** A policy that sees each object of a kind in a claim's namespace, as `params`. */
function againstEach(kind: string, platform: PlatformPlan, validations: object[], operations = ['CREATE']): Manifest[] {
  const { group } = platform;
  const apis = apisOf(platform);
  const name = `${kind.toLowerCase()}s.${definitionName(CURRENT_API, group)}`;
  const rule = { apiGroups: [group], resources: apis.map(({ claim }) => claim.plural), operations };
  return policyAgainstEach(name, rule, { paramKind: { apiVersion: 'v1', kind }, matchConditions: [NEW_SPEC], validations });
}

export function takeoverPolicies(platform: PlatformPlan): Manifest[] {
  const secretName = `object.spec.?secretName.orValue(object.metadata.name + "${DEFAULTS.secretSuffix}")`;
  const isGranted = `params.metadata.?annotations[?"${CLAIM_ANNOTATION}"].orValue("") == object.metadata.name`;
  const messageExpression = '"the Secret " + params.metadata.name + " exists, and the claim would overwrite it: ' +
    "choose another name or, if it is a copy of this claim's Secret, annotate it with " +
    `${CLAIM_ANNOTATION}=" + object.metadata.name`;
  return [
    ...againstEach('Secret', platform, [{
      expression: `request.operation != "CREATE" || params.metadata.name != ${secretName} || ${isGranted} || ${IS_OWN}`,
      messageExpression,
    }, {
      expression: `!${IS_OF_USERS} || ${isGranted} || ${isOwn(USERS_LABEL)}`,
      messageExpression,
    }], ['CREATE', 'UPDATE']),
    // Every Database has this account, whatever its Secret is called.
    ...againstEach('ServiceAccount', platform, [{
      expression: 'params.metadata.name != object.metadata.name + "-writer" || ' +
        `${label(ownerLabel('database'))}.orValue("") != object.metadata.name || ${IS_OWN}`,
      message: 'the namespace has a Database of this name, and the claim would take it over: choose another name',
    }]),
  ];
}
