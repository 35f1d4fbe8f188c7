/** The admission policies of `DatabaseGuardrails` and of a platform. */
import { Edit } from '../edit';
import { FieldRule, fieldRule } from '../field-rule';
import { danger, ChangeFinding, note } from '../finding';
import { indexed, OldAndNew } from '../output';
import { foreignCode } from '../provenance';
import { DiffRule } from '../rule';
import { listed, without } from '../words';
import { typeOf, valuesAt } from '../../input/objects';
import { isKept } from '../../input/predicates';
import { CURRENT_API, LEGACY_API } from '../../../claims/api';
import { POLICY_ANNOTATION } from '../../../claims/policy/admission';
import { Severity } from '../../../model/cloud/fields';
import { groupOf, Manifest, PREFIX } from '../../../util/manifest';
import { annotation, path, textAt } from '../../../util/paths';

const SUBJECT = 'guardrails';
const SELECTOR = 'spec.matchResources.namespaceSelector.matchExpressions';
const NAME = path('metadata.name');
const REMOVED = 'a guardrail is removed, so the requests that it refused are now allowed';
const ALLOWED = 'requests that the guardrail refused are now allowed';

const POLICY_KINDS = /^(admissionregistration\.k8s\.io|policies\.kyverno\.io)\//;

/** Whether `DatabaseGuardrails` makes it. With Kyverno, one policy needs a ClusterRole. */
function isOfTheSet(manifest: Manifest): boolean {
  const type = typeOf(manifest);
  return (POLICY_KINDS.test(type) || type.endsWith('/ClusterRole')) && textAt(manifest, NAME).startsWith(`${PREFIX}-`);
}

function isGuardrail(manifest: Manifest): boolean {
  const isOfPlatform = (): boolean =>
    [PREFIX, CURRENT_API.claim.plural, LEGACY_API.claim.plural].some((word) => textAt(manifest, NAME).includes(word)) ||
    manifest.metadata.labels?.[`${PREFIX}/platform`] !== undefined;
  return isOfTheSet(manifest) || (POLICY_KINDS.test(typeOf(manifest)) && isOfPlatform());
}

const engineOf = indexed(({ all }) => {
  const policy = all.find(({ manifest }) => isOfTheSet(manifest) && POLICY_KINDS.test(typeOf(manifest)));
  return policy && groupOf(policy.manifest.apiVersion);
});

function removalFinding(manifest: Manifest, { before, after }: OldAndNew): ChangeFinding {
  if (!isOfTheSet(manifest)) {
    return danger('removed', isKept(manifest)
      ? 'the policy stays in the cluster and is still enforced, until you delete it by hand'
      : REMOVED);
  }
  const [engine, nextEngine] = [before, after].map(engineOf);
  const finding =
    nextEngine && nextEngine !== engine
      ? danger('policyEngine', `the guardrails move to ${nextEngine}: until the new policies are enforced, nothing is guarded`)
      : danger('removed', REMOVED);
  return { ...finding, subject: SUBJECT };
}

/** What the old version has at a path and the new one lacks. */
function lost({ before, after }: Edit, read: (manifest: Manifest) => unknown[]): unknown[] {
  return without(read(before), read(after));
}

const at =
  (dotted: string) =>
    (manifest: Manifest): unknown[] =>
      valuesAt(manifest, path(dotted));

function requestsOf(manifest: Manifest): string[] {
  return at('spec.matchConstraints.resourceRules')(manifest).flatMap((rule) => {
    const [groups, resources, operations] = ['apiGroups', 'resources', 'operations'].map((key) => valuesAt(rule, [key]));
    return groups.flatMap((group) =>
      resources.flatMap((resource) => operations.map((operation) => `${operation} ${resource}.${group}`)),
    );
  });
}

function ruleOfAll(severity: Severity, change: string, fields: FieldRule['fields'], outcome: string): FieldRule {
  return { ...fieldRule(severity, change, fields, outcome), subject: SUBJECT };
}

function scopeRule(edit: Edit, selector: string): FieldRule {
  const exempt = (manifest: Manifest): unknown[] => at(`${selector}.operator=NotIn.values`)(manifest);
  const gained = without(exempt(edit.after), exempt(edit.before));
  const isExemptionOnly = at(`${selector}.operator`)(edit.after).every((operator) => operator === 'NotIn');
  return gained.length > 0 || !isExemptionOnly
    ? ruleOfAll('danger', 'exemptNamespaces', [selector], `${ALLOWED} in ${listed(gained.map(String)) || 'some namespaces'}`)
    : ruleOfAll('note', 'exemptNamespaces', [selector], 'the guardrail applies to more namespaces');
}

const KIND_CASE = /^(?=request\.kind\.kind == '\w+' \? \[$)/m;

/** An expression with a case for each kind, as its cases. One more kind then leaves the others as they were. */
function byKind(expression: unknown): string[] {
  return String(expression).split(KIND_CASE).map((part) => part.replace(/\] :\s*(\[\])?$/, ']'));
}

function expressionsRule(edit: Edit): FieldRule {
  const fields = ['spec.validations', 'spec.variables', 'spec.matchConditions'];
  if (at(fields[0])(edit.after).length < at(fields[0])(edit.before).length) {
    return ruleOfAll('danger', 'rules', fields, `a rule is dropped: ${ALLOWED}`);
  }
  const parts = (manifest: Manifest): string[] => fields.flatMap((field) => at(`${field}.expression`)(manifest)).flatMap(byKind);
  const [dropped, gained] = [lost(edit, parts), without(parts(edit.after), parts(edit.before))];
  if (dropped.length > 0 && gained.length === 0 && dropped.every((part) => KIND_CASE.test(String(part)))) {
    return ruleOfAll('danger', 'rules', fields, `a kind is dropped: ${ALLOWED}`);
  }
  return dropped.length === 0 && !edit.changed(path(fields[2]))
    ? ruleOfAll('note', 'rules', fields, 'the guardrail still refuses everything that it refused before')
    : ruleOfAll('note', 'rules', fields, "the guardrail's rules are updated to this release of the library");
}

export const guardrails: DiffRule = {
  owns: isGuardrail,
  added: ({ manifest }) => (isGuardrail(manifest) ? [{ ...note('added', 'a guardrail is added'), subject: SUBJECT }] : undefined),
  removed: ({ manifest }, oldAndNew) => (isGuardrail(manifest) ? [removalFinding(manifest, oldAndNew)] : undefined),

  fields(edit) {
    if (!isGuardrail(edit.before)) {
      return [];
    }
    const unwatched = lost(edit, requestsOf).map(String);
    const rules = [
      lost(edit, at('spec.validationActions')).includes('Deny')
        ? ruleOfAll('danger', 'warnOnly', ['spec.validationActions'], `${ALLOWED}, with a warning`)
        : ruleOfAll(
            'note',
            'warnOnly',
            ['spec.validationActions'],
            'the guardrail still refuses everything that it refused before',
          ),
      scopeRule(edit, SELECTOR),
      scopeRule(edit, 'spec.matchConstraints.namespaceSelector.matchExpressions'),
      unwatched.length > 0
        ? ruleOfAll(
            'danger',
            'rules',
            ['spec.matchConstraints.resourceRules'],
            `the guardrail no longer checks ${listed(unwatched)}`,
          )
        : ruleOfAll(
            'note',
            'rules',
            ['spec.matchConstraints.resourceRules'],
            'the guardrail still checks every request that it checked before',
          ),
      expressionsRule(edit),
      ruleOfAll('note', 'rules', [annotation(POLICY_ANNOTATION)], 'this annotation only describes the rules'),
      textAt(edit.after, path('spec.failurePolicy')) === 'Ignore'
        ? ruleOfAll('danger', 'rules', ['spec.failurePolicy'], 'a request is now allowed if a rule cannot be evaluated')
        : ruleOfAll('note', 'rules', ['spec.failurePolicy'], 'a request is refused if a rule cannot be evaluated'),
      ruleOfAll('note', 'rules', ['spec.webhookConfiguration'], 'it sets how long the API server waits for Kyverno'),
      ruleOfAll(
        'danger',
        'rules',
        ['spec.policyName', 'spec.paramRef', 'spec.paramKind', 'spec.matchResources', 'spec.matchConstraints', 'spec.evaluation'],
        'the guardrail may no longer apply to the same objects',
      ),
    ];
    // In a policy that was edited by hand, what looks harmless may not be.
    const foreign = edit.after.kind.endsWith('Policy') && foreignCode(edit.before, edit.after);
    const doubt = `diff does not evaluate CEL, and the guardrail may refuse less than it did: ${foreign}`;
    return rules.map(
      (rule) => (foreign && rule.severity === 'note' ? ruleOfAll('unknown', rule.change, rule.fields, doubt) : rule),
    );
  },
};
