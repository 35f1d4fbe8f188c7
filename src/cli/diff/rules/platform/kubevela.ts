/** The definition that `KubeVelaComponent` makes, and the claims that Applications make with it. */
import { Edit } from '../../edit';
import { fieldRule } from '../../field-rule';
import { danger, ChangeFinding, judging, note, unknown } from '../../finding';
import { Output, OldAndNew } from '../../output';
import { DiffRule } from '../../rule';
import { listed, without } from '../../words';
import { describe } from '../../../input/describe';
import { Described, typeOf, valuesAt } from '../../../input/objects';
import { CLAIM_VERSION, CURRENT_API, offeringLabel } from '../../../../claims/api';
import { Manifest } from '../../../../util/manifest';
import { path, textAt, valueAt } from '../../../../util/paths';

const DEFINITION = 'core.oam.dev/ComponentDefinition';
const APPLICATION = 'core.oam.dev/Application';
const TEMPLATE = path('spec.schematic.cue.template');
const POLICIES = path('spec.policies');

/** A definition that is deployed from elsewhere is taken to have the default type. Its group is then not known, nor needed. */
const ELSEWHERE = ['cloud-database', 'platform.invalid'] as const;

function isDefinition(manifest: Manifest): boolean {
  return typeOf(manifest) === DEFINITION && textAt(manifest, TEMPLATE).includes(`kind: "${CURRENT_API.claim.kind}"`);
}

function groupIn(definition: Manifest): string {
  return /apiVersion: "([^/"]*)/.exec(textAt(definition, TEMPLATE))?.[1] ?? '';
}

/** The claims' group for each component type. A later definition has the say. */
function groupsByType(objects: readonly Described[]): Map<string, string> {
  const definitions = objects.map(({ manifest }) => manifest).filter(isDefinition);
  return new Map([ELSEWHERE, ...definitions.map((each) => [textAt(each, path('metadata.name')), groupIn(each)] as const)]);
}

function typesIn({ before, after }: OldAndNew): Map<string, string> {
  return groupsByType([before, after].flatMap((side) => side.ofType(DEFINITION)));
}

function databasesOf(manifest: Manifest, types: ReadonlyMap<string, string>): unknown[] {
  const components = typeOf(manifest) === APPLICATION ? valuesAt(manifest, path('spec.components')) : [];
  return components.filter((component) => types.has(textAt(component, ['type'])));
}

function namesOf(components: readonly unknown[]): string[] {
  return components.map((component) => textAt(component, ['name']));
}

function claimOf(component: unknown, { metadata: { namespace } }: Manifest, group: string): Manifest {
  const { offering, ...spec }: Record<string, unknown> = Object(valueAt(component, ['properties']));
  const choice = { compositionSelector: { matchLabels: { [offeringLabel(group)]: offering } } };
  return {
    apiVersion: `${group}/${CLAIM_VERSION}`,
    kind: CURRENT_API.claim.kind,
    metadata: { name: textAt(component, ['name']), namespace },
    spec: offering === undefined ? spec : { ...spec, crossplane: choice },
  };
}

function templateFindings(edit: Edit): ChangeFinding[] {
  const [group, nextGroup] = [edit.before, edit.after].map(groupIn);
  if (group !== nextGroup) {
    return [danger('group', `the group changes from ${group} to ${nextGroup}: each Application claims a new, empty database`)];
  }
  const [before, after] = [edit.before, edit.after].map((manifest) => {
    const [output, parameters = ''] = textAt(manifest, TEMPLATE).split(/^parameter:/m);
    return { output, parameters: parameters.split('\n').filter((line) => !line.trim().startsWith('//')) };
  });
  if (before.output !== after.output) {
    return [unknown('template', 'diff does not evaluate CUE, and the claim of every Application may change')];
  }
  const required = without(after.parameters, before.parameters).filter((line) => !line.includes('?:'));
  const stricter = [...without(before.parameters, after.parameters), ...required].map((line) => line.trim().split(/\??:/)[0]);
  return [
    stricter.length > 0
      ? danger('parameters', `Applications may no longer be valid: ${listed([...new Set(stricter)])} changes`)
      : note('parameters', 'the component still accepts every property that it accepted before'),
  ];
}

/** The claims themselves are judged like any other. This leaves what only the Application decides. */
function applicationFindings(edit: Edit, types: ReadonlyMap<string, string>, output: Output): ChangeFinding[] {
  const [before, after] = [edit.before, edit.after].map((manifest) => databasesOf(manifest, types));
  if (before.length === 0) {
    return after.length > 0 ? [note('components', `it claims ${listed(namesOf(after))}`)] : [];
  }
  const moved = without(namesOf(before), namesOf(after)).filter((name) =>
    [...types.values()].some((group) => output.find(`${group}/${CURRENT_API.claim.kind}`, edit.after.metadata.namespace, name)));
  const [kept, stillKept] = [edit.before, edit.after].map((manifest) =>
    valuesAt(manifest, [...POLICIES, 'type=garbage-collect', 'properties', 'rules', 'strategy=never']),
  );
  const [steering, nextSteering] = [[edit.before, before] as const, [edit.after, after] as const].map(([manifest, databases]) => [
    ...valuesAt(manifest, POLICIES).filter((policy) => textAt(policy, ['type']) !== 'garbage-collect'),
    ...valuesAt(manifest, path('spec.workflow')),
    ...valuesAt(databases, ['traits']),
  ]);
  const isSteered = without(steering, nextSteering).length + without(nextSteering, steering).length > 0;
  return [
    moved.length > 0 && danger('removed', `${listed(moved)} moves to another Application, and this one may delete its claim`),
    without(kept, stillKept).length > 0 && danger('removal-policy', 'a garbage-collect rule that kept claims is changed or gone'),
    isSteered && unknown('policies', `its policies, workflow or traits change, and may alter ${listed(namesOf(before))}`),
    without(before, after).length + without(after, before).length > 0 && note('components', 'its databases change'),
  ].filter((finding) => finding !== false);
}

export const kubeVela: DiffRule = {
  owns: isDefinition,

  implied(objects, others) {
    const types = groupsByType([...others, ...objects]);
    const claims = objects.flatMap(({ manifest, place }) =>
      databasesOf(manifest, types).map((each) => ({
        manifest: claimOf(each, manifest, types.get(textAt(each, ['type']))!),
        place,
      })),
    );
    return claims.length > 0 ? describe(claims) : [];
  },

  added({ manifest }, oldAndNew) {
    if (isDefinition(manifest)) {
      return [note('added', `Applications can claim databases with the type ${manifest.metadata.name}`)];
    }
    const names = typeOf(manifest) === APPLICATION ? namesOf(databasesOf(manifest, typesIn(oldAndNew))) : [];
    return names.length > 0 ? [note('added', `it claims ${listed(names)}`)] : undefined;
  },

  removed({ manifest }, oldAndNew) {
    if (isDefinition(manifest)) {
      return [danger('removed', 'Applications with components of this type can no longer be deployed or repaired')];
    }
    const names = typeOf(manifest) === APPLICATION ? namesOf(databasesOf(manifest, typesIn(oldAndNew))) : [];
    const fate = `KubeVela deletes the claim of ${listed(names)} with it, unless a garbage-collect policy keeps the claim`;
    return names.length > 0 ? [danger('removed', fate)] : undefined;
  },

  edited(edit, _, oldAndNew) {
    if (isDefinition(edit.before)) {
      return edit.changed(TEMPLATE) ? judging(templateFindings(edit), TEMPLATE) : [];
    }
    return typeOf(edit.after) === APPLICATION ? applicationFindings(edit, typesIn(oldAndNew), oldAndNew.after) : [];
  },

  fields: ({ before }) =>
    isDefinition(before) ? [fieldRule('note', 'health', ['spec.status'], 'only the health check changes')] : [],
};
