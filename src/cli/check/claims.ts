/** Judges a claim as the API server would judge its creation: by the schema, and by the rules of its platform. */
import { Breaks } from './cel';
import { Field, missing } from './field';
import { Subject } from './subject';
import { valuesAt } from '../input/objects';
import { ClaimApi, claimApiOf, offeringLabel } from '../../claims/api';
import { FieldSchema } from '../../claims/field-schema';
import { COMMON_RULES } from '../../claims/rules';
import { EVERY_SPEC_FIELD, REQUIRED_FIELDS } from '../../claims/spec-schema';
import { isRecord } from '../../util/fields';
import { groupBy } from '../../util/group';
import { groupOf, Manifest } from '../../util/manifest';
import { path, textAt } from '../../util/paths';
import { suggestion } from '../../util/problems';

const SPEC: FieldSchema = { type: 'object', properties: EVERY_SPEC_FIELD, required: REQUIRED_FIELDS };

const DEFAULTS = Object.fromEntries(
  Object.entries(EVERY_SPEC_FIELD).flatMap(([name, field]) => (field.default === undefined ? [] : [[name, field.default]])),
);

/** The fields that Crossplane adds to a claim's spec. */
const MACHINERY = /^(crossplane|composit\w+|resourceRef|(write|publish)Connection\w+)$/;

const TYPES: Record<FieldSchema['type'], readonly [name: string, test: (value: unknown) => boolean]> = {
  string: ['text, in quotes', (value) => typeof value === 'string'],
  integer: ['a whole number', Number.isInteger],
  boolean: ['true or false', (value) => typeof value === 'boolean'],
  array: ['a list', Array.isArray],
  object: ['a map', isRecord],
};

/** Reports what the schema refuses, and says whether every value is known: a placeholder is not. */
function checkSchema(field: Field, schema: FieldSchema): boolean {
  const { type, enum: members, minimum, maximum, pattern, maxLength = Infinity, properties, required = [] } = schema;
  const refuse = (fix: string) => field.refused({
    id: 'invalid-value',
    reason: "the claim's schema does not allow this value",
    fix,
  });
  if (typeof field.value === 'string' && field.isSet && field.text === undefined) {
    return false;
  }
  if (!TYPES[type][1](field.value)) {
    refuse(`use ${TYPES[type][0]}`);
    return false;
  }
  if (typeof field.value === 'string' && (field.value.length > maxLength || !new RegExp(pattern ?? '').test(field.value))) {
    refuse(`use up to ${maxLength} characters${pattern ? ` that match ${pattern}` : ''}`);
  }
  if (members && !members.includes(String(field.value))) {
    refuse(`use one of ${members.join(', ')}`);
  }
  field.refusedOutside({ min: minimum ?? -Infinity, max: maximum ?? Infinity }, "the claim's schema does not allow this value");
  const children = typeof field.value === 'object' ? Object.keys(field.value!).map((key) => field.at([key])) : [];
  if (children.length > (schema.maxItems ?? schema.maxProperties ?? Infinity)) {
    refuse(`list ${schema.maxItems ?? schema.maxProperties} at most`);
  }
  required.map((key) => field.at([key])).forEach((child) =>
    child.refused(child.value === undefined && missing("the claim's schema requires this field", 'add it')));
  return children.filter(({ value }) => value !== undefined).map((child) => {
    const known = properties && Object.hasOwn(properties, child.key) ? properties[child.key] : undefined;
    const own = known ?? schema.items ?? schema.additionalProperties;
    child.refused(!own && !(schema === SPEC && MACHINERY.test(child.key)) && {
      id: 'unknown-field',
      reason: 'a claim has no such field',
      fix: `${suggestion(child.key, Object.keys(properties ?? {}))}remove it`,
    });
    return !own || checkSchema(child, own);
  }).every(Boolean);
}

/** A rule of CEL, and what its variables are for a claim. */
interface Check {
  readonly rule: string;
  readonly message: string;
  variables(claim: Manifest): Record<string, unknown>;
}

function checksIn(rules: readonly unknown[], key: string, variables: Check['variables']): Check[] {
  return rules.map((rule) => ({ rule: textAt(rule, [key]), message: textAt(rule, ['message']), variables }));
}

const ofSpec: Check['variables'] = ({ spec }) => ({ self: spec });

/** The rules that a platform's objects hold for the claims of one API. */
function platformChecks(platform: readonly Manifest[], { claim, composite }: ClaimApi): Check[] {
  const VALIDATIONS = 'x-kubernetes-validations';
  return platform.flatMap((manifest) => {
    const isDefinition = textAt(manifest, path('spec.names.kind')) === composite.kind;
    const schemas = isDefinition ? valuesAt(manifest, path('spec.versions.schema.openAPIV3Schema')) : [];
    const governs = valuesAt(manifest, path('spec.matchConstraints.resourceRules')).some((rule) =>
      valuesAt(rule, ['resources']).includes(claim.plural) && valuesAt(rule, ['operations']).includes('CREATE'));
    return [
      ...checksIn(valuesAt(schemas, [VALIDATIONS]), 'rule', (self) => ({ self })),
      ...checksIn(valuesAt(schemas, ['properties', 'spec', VALIDATIONS]), 'rule', ofSpec),
      ...checksIn(governs ? valuesAt(manifest, path('spec.validations')) : [], 'expression', (object) =>
        ({ object, request: { operation: 'CREATE' } })),
    ];
  });
}

/** On kro, the default offering is the default of a field. */
function withDefaults(claim: Manifest, platform: readonly Manifest[]): Manifest {
  const label = offeringLabel(groupOf(claim.apiVersion));
  const [field] = valuesAt(platform, [...path('spec.schema.spec.crossplane.compositionSelector.matchLabels'), label]);
  const [, offering] = /default="([^"]*)"/.exec(String(field)) ?? [];
  const choice = offering && { crossplane: { compositionSelector: { matchLabels: { [label]: offering } } } };
  return { ...claim, spec: { ...DEFAULTS, ...choice, ...(claim.spec as object) } };
}

function groupOfPlatform(manifest: Manifest): string {
  const fields = ['spec.group', 'spec.schema.group', 'spec.matchConstraints.resourceRules.apiGroups'];
  return String(fields.flatMap((field) => valuesAt(manifest, path(field)))[0]);
}

export function isClaim({ manifest }: Subject): boolean {
  return claimApiOf(manifest) !== undefined;
}

/** Checks the claims among the subjects. Without its platform, a claim is held to the rules of every platform. */
export function checkClaims(subjects: readonly Subject[], breaks: Breaks): void {
  const platforms = groupBy(subjects.map(({ manifest }) => manifest), groupOfPlatform);
  for (const [apiKey, claims] of groupBy(subjects.filter(isClaim), ({ manifest }) => `${manifest.apiVersion} ${manifest.kind}`)) {
    const platform = platforms.get(groupOf(apiKey)) ?? [];
    const own = platformChecks(platform, claimApiOf(claims[0].manifest)!);
    const checks = own.length > 0 ? own : checksIn(COMMON_RULES, 'rule', ofSpec);
    for (const subject of claims) {
      const spec = subject.root.at('spec');
      // A live claim stays valid when its platform's rules are tightened.
      if (checkSchema(spec, SPEC) && subject.findings.length === 0 && subject.isNew) {
        const claim = withDefaults(subject.manifest, platform);
        const broken = checks.find(({ rule, variables }) => breaks(rule, variables(claim)));
        report(spec, broken?.message);
      }
    }
  }
}

/** A rule's message names its field first, and has the fix after a colon. */
function report(spec: Field, message: string | undefined): void {
  const [, reason, fix = 'change the claim'] = /^(.*?)(?:: (.*))?$/s.exec(message ?? '')!;
  const name = reason.match(/\w+/g)?.find((word) => Object.hasOwn(EVERY_SPEC_FIELD, word));
  (name ? spec.at([name]) : spec).refused(message !== undefined && { id: 'claim-refused', reason, fix });
}
