/** The permissions of our pods and of a platform. */
import { isDeepStrictEqual } from 'node:util';
import { detailRule } from '../field-rule';
import { ChangeFinding, danger, findingOn, note } from '../finding';
import { foreignCode } from '../provenance';
import { DiffRule } from '../rule';
import { listed, without } from '../words';
import { Described, typeOf, valuesAt } from '../../input/objects';
import { GATE_LABEL, gateRules } from '../../../jobs/gate/job';
import { Manifest, PREFIX } from '../../../util/manifest';
import { textAt } from '../../../util/paths';

const RBAC = 'rbac.authorization.k8s.io';
const NAMESPACED = [`${RBAC}/Role`, `${RBAC}/RoleBinding`];

/** More than our pods need, but for a gate: they read and change objects by name, and write events. */
const BEYOND_A_JOB = /\*|^(escalate|bind|impersonate)|^\w+ (secrets|pods|jobs|serviceaccounts)[^ ]*$/;

/** Each as `get secrets orders-connection`. */
function permissionsOf(role: Manifest | undefined): string[] {
  return valuesAt(role, ['rules']).flatMap((rule) => {
    const [verbs, resources, names] = ['verbs', 'resources', 'resourceNames'].map((key) => valuesAt(rule, [key]));
    return verbs.flatMap((verb) =>
      resources.flatMap((resource) => (names.length > 0 ? names : ['']).map((name) => `${verb} ${resource} ${name}`.trim())),
    );
  });
}

function objectsOf(permissions: readonly string[]): string {
  return listed([...new Set(permissions.map((each) => each.replace(/^\S+ /, '')))]);
}

function isOfOurPods({ manifest, owner }: Described): boolean {
  return owner !== undefined && NAMESPACED.includes(typeOf(manifest));
}

function podFindings(old: Manifest | undefined, current: Manifest): ChangeFinding[] {
  const { name, labels } = current.metadata;
  const needed = labels?.[GATE_LABEL] ? permissionsOf({ ...current, rules: gateRules(name) }) : [];
  const excess = without(permissionsOf(current), [...permissionsOf(old), ...needed]).filter((each) => BEYOND_A_JOB.test(each));
  if (excess.length > 0) {
    return [danger('privileges', `the Job may now ${listed(excess)}, which it does not need`)];
  }
  const foreign = foreignCode(old, current);
  return foreign ? [danger(
    'privileges',
    `others may be able to read a password, or the Job may lose a permission that it needs: ${foreign}`,
  )] : [];
}

export const rbac: DiffRule = {
  owns: (manifest) =>
    typeOf(manifest) === `${RBAC}/ClusterRole` && textAt(manifest, ['metadata', 'name']).startsWith(`${PREFIX}:`),

  edited(edit, { owner }) {
    if (owner === undefined || typeOf(edit.after) !== `${RBAC}/ClusterRole` || !edit.changed(['rules'])) {
      return [];
    }
    const [before, after] = [edit.before, edit.after].map(permissionsOf);
    const [gained, lost] = [without(after, before), without(before, after)];
    const loss =
      `the ClusterRole loses permissions on ${objectsOf(lost)}, so claims that still have such objects cannot be updated or ` +
      'repaired';
    const foreign = foreignCode(edit.before, edit.after);
    if (lost.length > 0 || foreign) {
      return [danger('permissions', lost.length > 0 ? loss : `its rules change, and ${foreign}`, ['rules'])];
    }
    return [note(
      'permissions',
      `to compose claims, the ClusterRole gains permissions on ${objectsOf(gained) || 'nothing'}`,
      ['rules'],
    )];
  },

  fields: (_, object) => (
    isOfOurPods(object) ? [detailRule(
      'writer',
      ['rules', 'subjects', 'roleRef'],
      "the permissions are updated to match the library's pods",
    )] : []
  ),

  overall: ({ before, after }) => NAMESPACED.flatMap((type) => after.ofType(type)).filter(isOfOurPods).flatMap((object) => {
    const old = before.versionOf(object)?.manifest;
    const findings = isDeepStrictEqual(old, object.manifest) ? [] : podFindings(old, object.manifest);
    return findings.map((finding) => findingOn(object, finding));
  }),
};
