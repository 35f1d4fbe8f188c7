/** A platform's policy: what a change of it allows, and which claims it refuses. */
import { orQuiet } from './definition';
import { namedOffering } from './offering';
import { validationFindings } from './validations';
import { Edit } from '../../edit';
import { danger, ChangeFinding, findingOn, judging, note } from '../../finding';
import { Output, OldAndNew } from '../../output';
import { foreignCode } from '../../provenance';
import { DiffRule } from '../../rule';
import { listed, without } from '../../words';
import { InputError } from '../../../command';
import { Described, typeOf, valuesAt } from '../../../input/objects';
import { claimApiOf, CURRENT_API } from '../../../../claims/api';
import { POLICY_ANNOTATION, requirementInWords, StoredPolicy } from '../../../../claims/policy/admission';
import { admitsEdit, isWithin, Limit, limitInCel, limitsOf } from '../../../../claims/policy/limits';
import { OfferingPolicy } from '../../../../claims/policy/policy';
import { LabelRequirement } from '../../../../model/props/claims';
import { groupOf, Manifest } from '../../../../util/manifest';
import { annotation, path, textAt } from '../../../../util/paths';

const ADMISSION_POLICY = 'admissionregistration.k8s.io/ValidatingAdmissionPolicy';
const VALIDATIONS = path('spec.validations');
const NAME_LABEL = 'kubernetes.io/metadata.name';

/** The limits on these fields protect data. The others bound the cost. */
const PROTECTIVE = ['backupRetentionDays', 'highAvailability', 'removalPolicy'];

function storedIn({ manifest, place }: Described): StoredPolicy | undefined {
  const text = typeOf(manifest) === ADMISSION_POLICY ? textAt(manifest, annotation(POLICY_ANNOTATION)) : '';
  if (text === '') {
    return undefined;
  }
  try {
    const stored: StoredPolicy = JSON.parse(text);
    Object.values(stored.offerings).forEach(wordsOf);
    return stored;
  } catch {
    throw new InputError(`${place}: the annotation ${POLICY_ANNOTATION} was edited after synthesis; synthesize again`);
  }
}

function selectorWords(terms: readonly LabelRequirement[]): string {
  return `a claim's namespace must have the labels ${terms.map(requirementInWords).join(', ')}`;
}

const CLOSED = 'no new claims are accepted';

/** One sentence for each thing that a policy refuses. */
function wordsOf(policy: OfferingPolicy): string[] {
  const { closed, namespaces } = policy;
  return [...(closed ? [CLOSED] : []), ...(namespaces ? [selectorWords(namespaces)] : []), ...limitsOf(policy).map(messageOf)];
}

function messageOf({ message }: Limit): string {
  return message;
}

function isAsStrict(limit: Limit, old: Limit): boolean {
  if ('min' in limit && 'min' in old) {
    return limit.min >= old.min;
  }
  return 'oneOf' in limit && 'oneOf' in old && without(limit.oneOf, old.oneOf).length === 0;
}

/** What protected data or kept tenants out, and now holds less. */
function loosened(before: OfferingPolicy, after: OfferingPolicy): string[] {
  const fieldOf = ({ fields }: Limit): string => Object.keys(fields).join();
  const limits = limitsOf(before).filter(
    (old) =>
      PROTECTIVE.includes(fieldOf(old)) &&
      !limitsOf(after).some((limit) => fieldOf(limit) === fieldOf(old) && isAsStrict(limit, old)),
  );
  const terms = without(before.namespaces ?? [], after.namespaces ?? []);
  return [...(terms.length > 0 ? [selectorWords(terms)] : []), ...limits.map(messageOf)];
}

/** An offering that comes or goes has the verdict of its templates. */
function policyFindings(before: StoredPolicy | undefined, after: StoredPolicy): ChangeFinding[] {
  return Object.entries(after.offerings).flatMap(([name, policy]) => {
    const old = before?.offerings[name] ?? {};
    const [gained, weaker] = [without(wordsOf(policy), wordsOf(old)), loosened(old, policy)];
    const dropped = without(without(wordsOf(old), wordsOf(policy)), weaker);
    return [
      weaker.length > 0 && danger('limits', `in the offering ${name}, these limits no longer apply: ${listed(weaker)}`),
      dropped.length > 0 && note('limits', `in the offering ${name}, these limits no longer apply: ${listed(dropped)}`),
      gained.length > 0 && note(
        'limits',
        `in the offering ${name}, these limits are new: ${listed(gained)}; live claims stay as they are`,
      ),
    ].filter((finding) => finding !== false);
  });
}

/** The annotation only describes the rules, so it counts where they are still the ones that it describes. */
function isEnforced({ offerings }: StoredPolicy, manifest: Manifest): boolean {
  const rules = rulesIn(manifest);
  return Object.entries(offerings).every(([name, policy]) => {
    const own = rules.filter(({ message }) => message.startsWith(`in the offering ${name}, `));
    const isStated = (limit: Limit): boolean => own.some(({ rule }) => rule.endsWith(`) || (${limitInCel(limit)})`));
    return own.length === wordsOf(policy).length && limitsOf(policy).every(isStated);
  });
}

function rulesIn(manifest: Manifest): { rule: string; message: string }[] {
  return valuesAt(manifest, VALIDATIONS).map((each) => ({
    rule: textAt(each, ['expression']),
    message: textAt(each, ['message']),
  }));
}

/** On kro, an admission policy holds what the XRD holds on Crossplane. */
function holdsSchemaRules(manifest: Manifest): boolean {
  return (
    typeOf(manifest) === ADMISSION_POLICY &&
    textAt(manifest, path('metadata.name')).startsWith(`rules.${CURRENT_API.claim.plural}.`)
  );
}

function settingsFindings(edit: Edit, object: Described, { before }: OldAndNew): ChangeFinding[] {
  if (holdsSchemaRules(edit.after) && edit.changed(VALIDATIONS)) {
    const findings = validationFindings(rulesIn(edit.before), rulesIn(edit.after), !foreignCode(edit.before, edit.after));
    const quiet = 'the rules change, and still refuse the harmful claims that they refused before';
    return judging(orQuiet(findings, edit, quiet, 'rules'), VALIDATIONS);
  }
  const [old, current] = [storedIn(before.versionOf(object)!), storedIn(object)];
  if (!old || !current || !edit.changed(annotation(POLICY_ANNOTATION)) || !isEnforced(current, edit.after)) {
    return [];
  }
  const findings = policyFindings(old, current);
  const quiet = note('limits', 'the remaining offerings keep their limits');
  return judging(findings.length > 0 ? findings : [quiet], VALIDATIONS, annotation(POLICY_ANNOTATION));
}

function policyOf(claim: Manifest, output: Output): OfferingPolicy {
  const name = `policy.${claimApiOf(claim)?.claim.plural}.${groupOf(claim.apiVersion)}`;
  const holder = output.find(ADMISSION_POLICY, undefined, name);
  const stored = holder && storedIn(holder);
  return stored?.offerings[namedOffering(claim) ?? stored.defaultOffering ?? ''] ?? {};
}

/** Undefined where that takes labels of a Namespace that is not in the output. */
function isSelected(
  terms: readonly LabelRequirement[],
  { metadata: { namespace = '' } }: Manifest,
  output: Output,
): boolean | undefined {
  const declared = output.find('/Namespace', undefined, namespace);
  const labels: Record<string, string | undefined> = { ...declared?.manifest.metadata.labels, [NAME_LABEL]: namespace };
  const known = terms.filter(({ key }) => declared || (namespace !== '' && key === NAME_LABEL));
  const holds = ({ key, operator, values }: LabelRequirement): boolean =>
    (labels[key] !== undefined && (values?.includes(labels[key]) ?? true)) !== operator.includes('Not');
  return known.every(holds) && (known.length === terms.length || undefined);
}

/** Why the output's policy would refuse the claim if it were new, and what else it would ask that the output does not show. */
function objectionsTo(claim: Manifest, output: Output): { refusals: string[]; doubts: string[] } {
  const policy = policyOf(claim, output);
  const { closed, namespaces = [] } = policy;
  const selected = isSelected(namespaces, claim, output);
  const beyond = limitsOf(policy).filter((limit) => !isWithin(limit, claim.spec));
  return {
    refusals: [...(closed ? [CLOSED] : []), ...(selected === false ? [selectorWords(namespaces)] : []), ...beyond.map(messageOf)],
    doubts: selected === undefined ? [selectorWords(namespaces)] : [],
  };
}

function claimFindings(claim: Described, { before, after }: OldAndNew): ChangeFinding[] {
  const old = before.versionOf(claim)?.manifest;
  const [now, earlier] = [objectionsTo(claim.manifest, after), old && objectionsTo(old, before)];
  const refused = old
    ? limitsOf(policyOf(claim.manifest, after))
        .filter((limit) => !admitsEdit(limit, old.spec, claim.manifest.spec))
        .map(messageOf)
    : now.refusals;
  const outgrown = without(now.refusals, [...refused, ...(earlier?.refusals ?? [])]);
  const doubts = without(now.doubts, earlier?.doubts ?? []);
  const stays = 'It keeps running, but could not be recreated, for example in a rebuilt cluster';
  return [
    refused.length > 0 && danger('policy', `the platform refuses ${old ? 'this edit' : 'the claim'}: ${listed(refused)}`),
    outgrown.length > 0 && note('policy', `it would no longer be accepted as a new claim: ${listed(outgrown)}. ${stays}`),
    doubts.length > 0 && note(
      'policy',
      `for a new claim to be accepted, ${listed(doubts)}; diff cannot check that, since the Namespace is not in its input`,
    ),
  ].filter((finding) => finding !== false);
}

export const platformPolicy: DiffRule = {
  added(object) {
    const stored = storedIn(object);
    return stored && policyFindings(undefined, stored);
  },

  edited: settingsFindings,

  overall: (oldAndNew) =>
    oldAndNew.after.all
      .filter(({ manifest }) => claimApiOf(manifest))
      .flatMap((claim) => claimFindings(claim, oldAndNew).map((finding) => findingOn(claim, finding))),
};
