import { validationFindings } from './validations';
import { Edit } from '../../edit';
import { danger, ChangeFinding, judging, note, unknown } from '../../finding';
import { foreignCode } from '../../provenance';
import { DiffRule } from '../../rule';
import { step } from '../../words';
import { DEFINITION, typeOf, valuesAt } from '../../../input/objects';
import { ValidationRule } from '../../../../claims/schema';
import { isRecord } from '../../../../util/fields';
import { Manifest } from '../../../../util/manifest';
import { Path, path, textAt, valueAt } from '../../../../util/paths';

const IDENTITY = ['group', 'names.kind', 'names.plural', 'claimNames', 'scope', 'enforcedCompositionRef'];
const VERSIONS = path('spec.versions');
const DEFAULT_OFFERING = path('spec.defaultCompositionRef.name');

/** For each bound of a schema, the sign of a change that tightens it. */
const BOUNDS = { minimum: 1, minLength: 1, maximum: -1, maxLength: -1 };

function propertiesOf(schema: unknown): Record<string, unknown> {
  const properties = valueAt(schema, ['properties']);
  return isRecord(properties) ? properties : {};
}

/** The ways in which a field's schema now refuses values that it took. */
function tightenings(before: unknown, after: unknown): string[] {
  const pair = (key: string): unknown[] => [before, after].map((schema) => valueAt(schema, [key]));
  const [values, stillValues] = [before, after].map((schema) => valuesAt(schema, ['enum']));
  const [required, nowRequired] = [before, after].map((schema) => valuesAt(schema, ['required']));
  const narrowed = stillValues.length > 0 && (values.length === 0 || values.some((value) => !stillValues.includes(value)));
  return [
    ...['type', 'pattern']
      .filter((key) => pair(key)[1] !== undefined && pair(key)[0] !== pair(key)[1])
      .map((key) => `has another ${key}`),
    ...Object.entries(BOUNDS).flatMap(([key, sign]) => {
      const [old, bound] = pair(key).map(Number);
      return !Number.isNaN(bound) && !(sign * bound <= sign * old) ? [`has a ${key} of ${bound}`] : [];
    }),
    ...(narrowed ? [`accepts only ${stillValues.join(', ')}`] : []),
    ...nowRequired.filter((name) => !required.includes(name)).map((name) => `requires ${name}`),
  ];
}

/** The rules of a schema and of its fields. */
function rulesIn(schema: unknown): ValidationRule[] {
  const own = valuesAt(schema, ['x-kubernetes-validations']);
  return [
    ...own.map((each) => ({ rule: textAt(each, ['rule']), message: textAt(each, ['message']) })),
    ...Object.values(propertiesOf(schema)).flatMap(rulesIn),
  ];
}

export function schemaFindings(before: unknown, after: unknown, at: Path): ChangeFinding[] {
  const field = at.join('.') || 'the claim';
  const change = at.at(-1) ?? 'schema';
  if (after === undefined) {
    return [danger(change, `${field} is dropped from every claim that sets it`)];
  }
  const items = valueAt(before, ['items']);
  const [old, current] = [before, after].map((schema) => JSON.stringify(valueAt(schema, ['default'])));
  return [
    ...tightenings(before, after).map((how) => danger(change, `${field} now ${how}: existing claims may no longer be valid`)),
    ...(old === current
      ? []
      : [danger(change, `the default of ${field} becomes ${current ?? 'none'}, for every claim that leaves it out`)]),
    ...(items === undefined ? [] : schemaFindings(items, valueAt(after, ['items']), at)),
    ...Object.entries(propertiesOf(before))
      .filter(([name]) => at.length > 0 || name !== 'status')
      .flatMap(([name, schema]) => schemaFindings(schema, propertiesOf(after)[name], [...at, name])),
  ];
}

function servedSchemas(manifest: Manifest): Map<string, unknown> {
  const served = valuesAt(manifest, VERSIONS).filter((version) => valueAt(version, ['served']) === true);
  return new Map(served.map((version) => [textAt(version, ['name']), valueAt(version, path('schema.openAPIV3Schema')) ?? {}]));
}

/** @param fields those that make the claim's API what it is, under one parent */
export function identityFindings(edit: Edit, parent: string, fields: readonly string[]): ChangeFinding[] {
  return fields
    .filter((field) => edit.changed(path(`${parent}.${field}`)))
    .map((field) =>
      danger(
        path(field)[0],
        `${edit.words(path(`${parent}.${field}`))}: existing claims no longer match the API`,
        path(`${parent}.${field}`),
      ),
    );
}

export function defaultOfferingFindings(before: unknown, after: unknown): ChangeFinding[] {
  const words = `the default offering changes${step('', before, after)}`;
  if (before === undefined || before === after) {
    return before === after ? [] : [note('offering', words)];
  }
  return [danger('offering', `${words}: a claim that names no offering would not find its database again if it were recreated`)];
}

/** A schema or a rule that was edited by hand may differ in ways that `diff` does not look for. */
export function orQuiet(
  findings: readonly ChangeFinding[], edit: Edit, quiet: string, change = 'schema',
): readonly ChangeFinding[] {
  const foreign = findings.every(({ severity }) => severity === 'note') && foreignCode(edit.before, edit.after);
  if (foreign) {
    return [...findings, unknown(change, `the platform may now accept claims that it refused before: ${foreign}`)];
  }
  return findings.length > 0 ? findings : [note(change, quiet)];
}

function versionFindings(edit: Edit): readonly ChangeFinding[] {
  const current = servedSchemas(edit.after);
  const foreign = foreignCode(edit.before, edit.after);
  const findings = [...servedSchemas(edit.before)].flatMap(([version, schema]) => {
    const next = current.get(version);
    return next === undefined
      ? [danger('version', `${version} is no longer served: claims with that apiVersion cannot be applied`)]
      : [...schemaFindings(schema, next, []), ...validationFindings(rulesIn(schema), rulesIn(next), !foreign)];
  });
  return orQuiet(findings, edit, 'the schema changes, and still accepts every value that it accepted before');
}

/** What a changed XRD does to the claims that exist. */
export const definitions: DiffRule = {
  edited: (edit, { owner }) =>
    owner === undefined || typeOf(edit.after) !== DEFINITION
      ? []
      : [
          ...identityFindings(edit, 'spec', IDENTITY),
          ...(edit.changed(VERSIONS) ? judging(versionFindings(edit), VERSIONS) : []),
          ...judging(defaultOfferingFindings(...edit.values(DEFAULT_OFFERING)), DEFAULT_OFFERING),
        ],
};
