import { isDeepStrictEqual } from 'node:util';
import { Edit } from '../../edit';
import { fieldRule } from '../../field-rule';
import { danger, downtime, ChangeFinding, Finding, findingOn, note, unknown } from '../../finding';
import { foreignCode } from '../../provenance';
import { CompareObjects, DiffContext, DiffRule } from '../../rule';
import { InputError } from '../../../command';
import { describe } from '../../../input/describe';
import { parseDocuments } from '../../../input/documents';
import { manifestsIn, titleOf } from '../../../input/manifests';
import { COMPOSITION, Described, typeOf } from '../../../input/objects';
import { allRuntimes } from '../../../../claims/registry';
import { Composed, Outline } from '../../../../claims/runtime';
import { VARIABLES } from '../../../../model/claims/variables';
import { withChecksum } from '../../../../util/checksum';
import { CODE_KINDS } from '../../../../util/checksummed-object';
import { groupBy } from '../../../../util/group';
import { Manifest } from '../../../../util/manifest';
import { sha256 } from '../../../../util/names';
import { path, Path, valueAt } from '../../../../util/paths';

const PIPELINE = path('spec.pipeline');
const COMPOSITE = path('spec.compositeTypeRef');

export const OFFERING_LOST = 'the offering is removed: its claims can no longer be updated, repaired or recreated';

const RENAMED = danger(
  'cloud-name',
  "the names in the cloud change, as when the offering's environment changes: every claim gets new, empty resources, " +
  'and its current ones are deleted or orphaned',
);

/** What it means when a variable is derived differently. Any other of the claim's own counts as a danger. */
const VARIABLE_FINDINGS = new Map<string, ChangeFinding>([
  ...[VARIABLES.name, VARIABLES.namespace, VARIABLES.stem, VARIABLES.cloudName].map((name) => [name, RENAMED] as const),
  [
    VARIABLES.machine,
    downtime('machine', 'some sizes now map to other instance classes: the databases of claims with those sizes restart'),
  ],
  [
    VARIABLES.maxStorageGiB,
    note('maxStorage', "the claims' storage autoscaling limit changes, and must be above the current size of each disk"),
  ],
  [
    VARIABLES.highAvailability,
    downtime('high-availability', 'claims that leave out highAvailability gain or lose a standby, and may restart'),
  ],
]);

/** Variables that change with the health rules, and put no setting into a resource. */
const BOOKKEEPING = new Set<string>([VARIABLES.ready, VARIABLES.state, VARIABLES.data]);

function parseManifests(text: string): Manifest[] | undefined {
  try {
    return manifestsIn(parseDocuments({ name: 'the template', text })).map(({ manifest }) => manifest);
  } catch (error) {
    if (error instanceof InputError) {
      return undefined;
    }
    throw error;
  }
}

const outlines = new WeakMap<Manifest, ReadonlyMap<string, Outline> | undefined>();

/** What each offering of a Composition or a ResourceGraphDefinition composes. Undefined where the templates are not ours. */
export function outlinesIn(manifest: Manifest): ReadonlyMap<string, Outline> | undefined {
  if (!outlines.has(manifest)) {
    const read = allRuntimes().map((runtime) => runtime.readTemplates(manifest, parseManifests)).find(Boolean);
    const objects = [...(read?.values() ?? [])].flatMap(({ composed }) => composed.map((each) => each.manifest));
    const areWhole = objects.every(
      (each) => typeof each?.apiVersion === 'string' && typeof each.kind === 'string' && each.metadata,
    );
    outlines.set(manifest, areWhole ? read : undefined);
  }
  return outlines.get(manifest);
}

/** The variant of an object that every claim gets. */
const ANY = 'any';

function variantsOf({ composed }: Outline): Set<string> {
  const named = composed.flatMap(({ variants }) => variants).filter((variant) => variant !== ANY);
  return new Set(named.length > 0 ? named : [ANY]);
}

/** The runtime knows a composed object by its key, so the key stands for its name here. A Job is renamed when it changes. */
function standInName({ key, manifest }: Composed): string {
  return manifest.kind === 'Job' ? `${key}-${sha256(JSON.stringify(manifest.spec ?? {})).slice(0, 8)}` : key;
}

function objectsOf({ composed }: Outline, variant: string, owner: string): Described[] {
  const manifests = composed
    .filter(({ variants }) => variants.includes(variant) || variants.includes(ANY))
    .map((each) => ({
      ...each.manifest,
      metadata: { ...each.manifest.metadata, name: standInName(each), namespace: undefined },
    }));
  return describe(manifests.map((manifest) => ({ manifest, place: owner }))).map((object) => ({ ...object, owner }));
}

/** An object that exists keeps its name, whatever the template says. */
function nameFindings(before: Outline, after: Outline): ChangeFinding[] {
  const [old, current] = [before, after].map(({ composed }) => {
    return new Map(composed.map(({ key, manifest }) => [key, manifest.metadata.name]));
  });
  return [...old]
    .filter(([key, name]) => current.has(key) && current.get(key) !== name)
    .map(([key]) =>
      danger('name', `${key} is named differently: existing objects keep their names, so references to them break`),
    );
}

/** The variables that reach a resource and are derived differently. */
function changedVariables(before: Outline, after: Outline): string[] {
  const variables = new Map([...before.variables].filter(([name]) => !BOOKKEEPING.has(name)));
  const used = variablesBehind({ ...before, variables });
  return [...used].filter((name) => !BOOKKEEPING.has(name) && before.variables.get(name) !== after.variables.get(name));
}

/** A cloud's own variable that no other one reads, such as `iops`, has the verdict of the fields that it fills. */
function isOnlyAField(name: string, { variables }: Outline): boolean {
  const isRead = [...variables].some(([other, text]) => !BOOKKEEPING.has(other) && new RegExp(`\\$${name}\\b`).test(text));
  return !Object.values<string>(VARIABLES).includes(name) && !isRead;
}

/** Makes the fields that such variables fill differ too. */
function withChangesShown(before: Outline, after: Outline): Outline {
  const names = changedVariables(before, after).filter((name) => isOnlyAField(name, before));
  const text = names.reduce((json, name) => json.replaceAll(`<${name}>`, `<another ${name}>`), JSON.stringify(after.composed));
  return { ...after, composed: JSON.parse(text) };
}

function variableFindings(before: Outline, after: Outline): ChangeFinding[] {
  const derived = (name: string): ChangeFinding =>
    danger(name, `$${name} is derived differently, which may change the resources of every claim`);
  const names = changedVariables(before, after).filter((name) => !isOnlyAField(name, before));
  return [...new Set(names.map((name) => VARIABLE_FINDINGS.get(name) ?? derived(name)))];
}

/** The findings on the composed objects, each once, with the claims that it touches. */
function composedFindings(title: string, before: Outline, after: Outline, compareObjects: CompareObjects): Finding[] {
  const variants = [...variantsOf(before)].filter((variant) => variantsOf(after).has(variant));
  const all = variants.flatMap((variant) => {
    const [old, current] = [before, after].map((outline) => objectsOf(outline, variant, title));
    return compareObjects(old, current).map((finding) => ({ finding, variant }));
  });
  return [...groupBy(all, ({ finding }) => JSON.stringify(finding)).values()].map((same) => {
    const { id, severity, object, message, detail } = same[0].finding;
    const whose = same.length === variants.length ? 'every claim' : `claims of ${same.map(({ variant }) => variant).join(', ')}`;
    const named = id.startsWith(`${title}:`) ? id : `${title}/${id}`;
    return { id: named, severity, object, message: `for ${whose}, ${message}`, detail };
  });
}

function lostLabels({ before, after }: Edit): Path[] {
  const labels = Object.entries(before.metadata.labels ?? {}).filter(([key]) => /\/(offering|cloud)$/.test(key));
  return labels.filter(([key, value]) => after.metadata.labels?.[key] !== value).map(([key]) => ['metadata', 'labels', key]);
}

function offeringFindings(before: Outline, after: Outline): ChangeFinding[] {
  const dropped = [...variantsOf(before)].filter((variant) => !variantsOf(after).has(variant));
  return [
    ...dropped.map((variant) => danger('variant', `claims of ${variant} can no longer be composed`)),
    ...nameFindings(before, after),
    ...variableFindings(before, after),
  ];
}

/** Judges the field that holds the templates. What they do to claims is for `changedTemplateFindings`. */
export function templateFindings(edit: Edit, field: Path): ChangeFinding[] {
  if (!edit.changed(field)) {
    return [];
  }
  const foreign = foreignCode(edit.before, edit.after);
  return [
    [edit.before, edit.after].every(outlinesIn)
      ? (foreign ? unknown : note)(
          'template', `the template changes, and is applied to every claim at once${foreign ? `; ${foreign}` : ''}`, field,
        )
      : danger(
          'template', 'the template was edited after synthesis, so its effect on claims is unknown', field,
        ),
  ];
}

function checksummed(object: Described): Described {
  return CODE_KINDS.test(object.manifest.kind) ? { ...object, manifest: withChecksum(object.manifest, []) } : object;
}

/** What changed templates do to the claims that exist: the runtime applies them to all of those at once. */
export function changedTemplateFindings(type: string, field: Path, context: DiffContext): Finding[] {
  return context.after.ofType(type).flatMap((holder) => {
    const old = context.before.versionOf(holder)?.manifest;
    const isChanged = holder.owner !== undefined && old && !isDeepStrictEqual(
      valueAt(old, field), valueAt(holder.manifest, field),
    );
    const [before, after] = isChanged ? [old, holder.manifest].map(outlinesIn) : [];
    if (!before || !after) {
      return [];
    }
    // The composed objects have no checksums of their own, so that of their template stands for them.
    const compareObjects: CompareObjects = foreignCode(old, holder.manifest)
      ? context.compareObjects
      : (oldObjects, objects) => context.compareObjects(oldObjects.map(checksummed), objects.map(checksummed));
    return outlineFindings(before, after, holder, compareObjects);
  });
}

function outlineFindings(
  before: ReadonlyMap<string, Outline>, after: ReadonlyMap<string, Outline>, holder: Described, compareObjects: CompareObjects,
): Finding[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [old, current] = [before.get(name), after.get(name)];
    // A Composition is one offering, and has its name.
    const subject = titleOf(holder.manifest) + (typeOf(holder.manifest) === COMPOSITION ? '' : `/${name}`);
    const about = (finding: ChangeFinding): Finding => findingOn(holder, { ...finding, subject });
    if (!old || !current) {
      return [about(old ? danger('removed', OFFERING_LOST) : note('added', `the offering ${name} is added`))];
    }
    return [
      ...composedFindings(subject, old, withChangesShown(old, current), compareObjects),
      ...offeringFindings(old, current).map(about),
    ];
  });
}

/** The variables from which the objects take their values, directly or through others. */
function variablesBehind({ composed, variables }: Outline): Set<string> {
  const used = new Set([...JSON.stringify(composed).matchAll(/<(\w+)>/g)].map(([, name]) => name));
  for (const name of used) {
    [...(variables.get(name) ?? '').matchAll(/\$(\w+)/g)].forEach(([, inner]) => used.add(inner));
  }
  return used;
}

function isOurComposition({ manifest, owner }: Described): boolean {
  return owner !== undefined && typeOf(manifest) === COMPOSITION;
}

export const compositions: DiffRule = {
  edited: (edit, object) => (isOurComposition(object) ? templateFindings(edit, PIPELINE) : []),

  fields: (edit, object) =>
    isOurComposition(object)
      ? [
          fieldRule('danger', 'offering', lostLabels(edit), 'claims use this to select the offering'),
          fieldRule('danger', 'composite', [COMPOSITE], 'the API server refuses this edit'),
        ]
      : [],

  overall: (context) => changedTemplateFindings(COMPOSITION, PIPELINE, context),
};
