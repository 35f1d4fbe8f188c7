import { limitInCel, limitsOf } from './limits';
import { OfferingPolicy } from './policy';
import { ClaimApi, CURRENT_API, definitionName, offeringLabel } from '../api';
import { Choice } from '../choice';
import { OfferingPlan } from '../offering';
import { PlatformPlan } from '../platform-plan';
import { ValidationRule } from '../schema';
import { LabelRequirement } from '../../model/props/claims';
import { RemovalPolicy } from '../../model/props/removal-policy';
import { KEEP_ANNOTATIONS, Manifest, PREFIX, StringMap } from '../../util/manifest';

/** The annotation of the admission policy that holds a `StoredPolicy`. */
export const POLICY_ANNOTATION = `${PREFIX}/policy`;

/** What `diff` needs in order to judge claims by a platform's policy. */
export interface StoredPolicy {
  readonly group: string;
  readonly defaultOffering?: string;
  readonly offerings: Readonly<Record<string, OfferingPolicy>>;
}

/** A policy's match condition that lets edits of metadata alone through. */
export const NEW_SPEC = { name: 'new-spec', expression: 'request.operation == "CREATE" || object.spec != oldObject.spec' };

/** A ValidatingAdmissionPolicy on some resources of a platform's group, with its binding. Neither is ever pruned. */
export function admissionPolicy(name: string, rule: object, spec: object, annotations?: StringMap): Manifest[] {
  const apiVersion = 'admissionregistration.k8s.io/v1';
  return [
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicy',
      metadata: { name, annotations: { ...KEEP_ANNOTATIONS, ...annotations } },
      spec: { failurePolicy: 'Fail', matchConstraints: { resourceRules: [{ apiVersions: ['*'], ...rule }] }, ...spec },
    },
    {
      apiVersion,
      kind: 'ValidatingAdmissionPolicyBinding',
      metadata: { name, annotations: KEEP_ANNOTATIONS },
      spec: { policyName: name, validationActions: ['Deny'] },
    },
  ];
}

/** A policy that sees each object of its `paramKind` in the request's namespace, as `params`. */
export function policyAgainstEach(name: string, rule: object, spec: object): Manifest[] {
  const [policy, binding] = admissionPolicy(name, rule, spec);
  const paramRef = { selector: {}, parameterNotFoundAction: 'Allow' };
  return [policy, { ...binding, spec: { ...(binding.spec as object), paramRef } }];
}

/** Deleting a claim takes its Secret along, so a retained one must not be deleted at all. */
export function retentionPolicy(group: string, apis: readonly ClaimApi[]): Manifest[] {
  const resources = [...new Set(apis.flatMap(({ claim, composite }) => [claim.plural, composite.plural]))];
  const validation = {
    expression: `oldObject.spec.?removalPolicy.orValue("${RemovalPolicy.RETAIN}") != "${RemovalPolicy.RETAIN}"`,
    message:
      'this database is retained: to retire it, set spec.removalPolicy to snapshot or destroy, ' +
      'wait until the claim is Ready again, and then delete it',
  };
  const rule = { apiGroups: [group], resources, operations: ['DELETE'] };
  return admissionPolicy(`retain.${definitionName(CURRENT_API, group)}`, rule, { validations: [validation] });
}

function requirementInCel({ key, operator, values }: LabelRequirement): string {
  const label = `dyn(namespaceObject).metadata.?labels[?${JSON.stringify(key)}]`;
  const holds = values ? `${label}.hasValue() && ${label}.value() in ${JSON.stringify(values)}` : `${label}.hasValue()`;
  return operator.includes('Not') ? `!(${holds})` : `(${holds})`;
}

/** A selector's term as `kubectl get --selector` takes it. */
export function requirementInWords({ key, operator, values }: LabelRequirement): string {
  return values ? `${key} ${operator.toLowerCase()} (${values.join(',')})` : `${operator === 'Exists' ? '' : '!'}${key}`;
}

const IS_LIVE = 'request.operation == "UPDATE"';

function offeringRules({ policy }: OfferingPlan): ValidationRule[] {
  const { closed, namespaces } = policy;
  return [
    ...(closed ? [{ rule: IS_LIVE, message: 'no new claims are accepted: select another offering' }] : []),
    ...(namespaces
      ? [{
          rule: `${IS_LIVE} || ${namespaces.map(requirementInCel).join(' && ')}`,
          message: `a claim's namespace must have the labels ${namespaces.map(requirementInWords).join(', ')}`,
        }]
      : []),
    ...limitsOf(policy).map((limit) => ({ rule: limitInCel(limit), message: limit.message })),
  ];
}

/** Holds the claims of one API to their offerings' policies. Nothing for a platform that has none. */
export function claimPolicy(platform: PlatformPlan, api: ClaimApi): Manifest[] {
  const { group, offerings, defaultOffering } = platform;
  const choice = new Choice(platform, api);
  const gets = ({ name }: OfferingPlan): string => choice.gets('object.spec', name);
  const validations = offerings.flatMap((offering) => offeringRules(offering).map(({ rule, message }) => ({
    expression: `!${gets(offering)} || (${rule})`,
    message: `in the offering ${offering.name}, ${message}`,
  })));
  if (validations.length === 0) {
    return [];
  }
  // Crossplane would choose among the Compositions that other labels select, after this policy has run.
  const named = {
    expression: [IS_LIVE, ...offerings.map(gets)].join(' || '),
    message: `select the offering by the label ${offeringLabel(group)}: ${offerings.map(({ name }) => name).join(', ')}`,
  };
  const stored: StoredPolicy = {
    group,
    defaultOffering,
    offerings: Object.fromEntries(offerings.map(({ name, policy }) => [name, policy])),
  };
  return admissionPolicy(
    `policy.${api.claim.plural}.${group}`,
    { apiGroups: [group], resources: [api.claim.plural], operations: ['CREATE', 'UPDATE'] },
    { validations: [named, ...validations].map((validation) => ({ ...validation, reason: 'Forbidden' })) },
    { [POLICY_ANNOTATION]: JSON.stringify(stored) },
  );
}
