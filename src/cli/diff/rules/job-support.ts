/** The accounts, Roles, scripts and state Secrets that our pods need. What they are for is told by the pods' own findings. */
import { isDeepStrictEqual } from 'node:util';
import { detailRule, fieldRule } from '../field-rule';
import { ChangeFinding, danger, detail, Finding, findingOn, unknown } from '../finding';
import { indexed, OldAndNew } from '../output';
import { runsOurPods } from '../pods';
import { foreignCode } from '../provenance';
import { DiffRule } from '../rule';
import { listed, without } from '../words';
import { isLockJob } from '../../input/lock-job';
import { titleOf } from '../../input/manifests';
import { Described, typeOf, valuesAt } from '../../input/objects';
import { scriptsNameOf } from '../../input/scripts';
import { isUsersJob, usersLabelOf } from '../../input/users';
import { OPTION_FILES_SUFFIX } from '../../../database/binding/option-files';
import { podsOf } from '../../../database/binding/pod';
import { PHASE_LABEL, STEP_LABEL } from '../../../jobs/users/job';
import { REMOVED_KEY, REVISION_ANNOTATION } from '../../../jobs/users/script/config';
import { groupBy } from '../../../util/group';
import { Manifest, PREFIX } from '../../../util/manifest';
import { annotation, path, textAt } from '../../../util/paths';

const ROLE = 'rbac.authorization.k8s.io/Role';
const BINDING = `${ROLE}Binding`;
const SUPPORTING = ['/ServiceAccount', '/ConfigMap', '/Secret', ROLE, BINDING];

/** The labels that `addMigration` puts on the user's own objects. */
const ORDERING = [PHASE_LABEL, STEP_LABEL];

/** The option files of `bindTo` have no label. */
function isMarked({ metadata: { name, labels = {} } }: Manifest): boolean {
  const isOurs = (key: string): boolean => key.startsWith(`${PREFIX}/`) && !ORDERING.includes(key);
  return String(name).endsWith(OPTION_FILES_SUFFIX) || Object.keys(labels).some(isOurs);
}

/** A database's own Secrets hold its password, and an identity's account is the workload's. */
function isSupport({ manifest, owner = '' }: Described): boolean {
  const type = typeOf(manifest);
  const isApart = owner.startsWith('identity/') || (type === '/Secret' && owner.startsWith('database/'));
  return SUPPORTING.includes(type) && isMarked(manifest) && !isApart;
}

/** The titles of the objects that one of ours cannot do without. A Role needs `a binding of` itself. */
function needsOf({ manifest, owner }: Described): string[] {
  const title = (kind: string, name: unknown, namespace: unknown = manifest.metadata.namespace): string =>
    [kind, namespace, name].filter(Boolean).join('/');
  switch (typeOf(manifest)) {
    case ROLE:
      return [
        `a binding of ${titleOf(manifest)}`,
        ...valuesAt(manifest, ['rules'])
          .filter((rule) => valuesAt(rule, ['resources']).includes('secrets'))
          .flatMap((rule) => valuesAt(rule, ['resourceNames']).map((name) => title('Secret', name))),
      ];
    case BINDING:
      return [
        title('Role', textAt(manifest, path('roleRef.name'))),
        ...valuesAt(manifest, ['subjects']).map((subject) =>
          title('ServiceAccount', textAt(subject, ['name']), textAt(subject, ['namespace']) || undefined)),
      ];
    default:
      return podsOf(manifest).flatMap(({ spec }) => [
        title('ServiceAccount', spec.serviceAccountName),
        ...(isLockJob({ manifest }) ? [] : [`a binding for ${title('ServiceAccount', spec.serviceAccountName)}`]),
        ...valuesAt(spec, path('volumes.configMap.name')).map((name) => title('ConfigMap', name)),
        // The bindings speak for the Secrets that a workload reads.
        ...valuesAt(owner && spec, path('volumes.secret.secretName')).map((name) => title('Secret', name)),
      ]);
  }
}

/** The needs that an object meets. */
function offersOf(object: Described): string[] {
  const { manifest } = object;
  const [role, ...accounts] = typeOf(manifest) === BINDING ? needsOf(object) : [];
  const ownAccounts = accounts.filter(
    (account) => account.split('/').at(-2) === (manifest.metadata.namespace ?? 'ServiceAccount'),
  );
  return role ? [`a binding of ${role}`, ...ownAccounts.map((account) => `a binding for ${account}`)] : [titleOf(manifest)];
}

/** The objects that name each need that the output does not meet. */
const unmetIn = indexed(({ all }) => {
  const met = new Set(all.flatMap(offersOf));
  const needs = all
    .filter((object) => runsOurPods(object) || isSupport(object) || (!object.owner && typeOf(object.manifest) !== ROLE))
    .flatMap((object) => needsOf(object).map((need) => ({ need, object })));
  return groupBy(needs.filter(({ need }) => !met.has(need)), ({ need }) => need);
});

const contentsIn = indexed((output) => new Set(output.ofType('/ConfigMap').map(({ manifest }) => JSON.stringify(manifest.data))));

/** A ConfigMap of scripts or SQL is renamed whenever it changes, so its content is compared with every old one. */
function configMapFindings(object: Described, { before }: OldAndNew): ChangeFinding[] {
  const [old, { manifest }] = [before.versionOf(object)?.manifest, object];
  if (isDeepStrictEqual(old, manifest) || (!old && contentsIn(before).has(JSON.stringify(manifest.data)))) {
    return [];
  }
  const foreign = !old?.immutable && foreignCode(old, manifest);
  return foreign ? [unknown('scripts', `the library's pods read or run this ConfigMap's content, and ${foreign}`)] : [];
}

function missingScripts({ after }: OldAndNew): Finding[] {
  return after.all.filter(runsOurPods).flatMap((job) => {
    const name = scriptsNameOf(job);
    // In a claim's template, the name is a variable.
    return name === undefined || name.includes('<') || after.find('/ConfigMap', job.manifest.metadata.namespace, name)
      ? []
      : [findingOn(job, danger('scripts', `its pod cannot start: the ConfigMap ${name} is not in the output`))];
  });
}

/** Someone else's pod that runs as our account, or binding of our Role, can read the passwords. */
function borrowed({ before, after }: OldAndNew): Finding[] {
  const grants = [...after.ofType('/ServiceAccount'), ...after.ofType(ROLE)].filter(isSupport);
  const ours = new Set(grants.map(({ manifest }) => titleOf(manifest)));
  return after.all.filter(({ owner }) => owner === undefined).flatMap((object) => {
    const old = before.versionOf(object);
    const taken = without(needsOf(object), old ? needsOf(old) : []).filter((need) => ours.has(need));
    const finding = danger('privileges', `it uses ${listed(taken)}, which has permission to read a password`);
    return taken.length > 0 ? [findingOn(object, finding)] : [];
  });
}

/** The name of each users Job, by `usersKeyOf`. */
const usersJobsIn = indexed((output) =>
  new Map(output.ofType('batch/Job').filter(isUsersJob).map((job) => [usersKeyOf(job.manifest), job.manifest.metadata.name])));

function usersKeyOf(manifest: Manifest): string {
  return `${manifest.metadata.namespace}/${usersLabelOf(manifest)}`;
}

export const jobSupport: DiffRule = {
  owns: (manifest) => [...SUPPORTING, 'batch/CronJob'].includes(typeOf(manifest)) && isMarked(manifest),

  added: (object) => (isSupport(object) ? [detail('writer', "it is added for the library's pods")] : undefined),

  removed(object, { after }) {
    if (!isSupport(object)) {
      return undefined;
    }
    const [needing] = offersOf(object).flatMap((offer) => unmetIn(after).get(offer) ?? []);
    return needing
      ? [danger('removed', `${titleOf(needing.object.manifest)} still needs it: pods fail without it`)]
      : [detail('writer', 'it is removed, and nothing in the output needs it')];
  },

  fields(edit, object, oldAndNew) {
    if (!isSupport(object)) {
      return [];
    }
    const [oldJob, job] = [oldAndNew.before, oldAndNew.after].map((side) => usersJobsIn(side).get(usersKeyOf(edit.after)));
    const revision = [annotation(REVISION_ANNOTATION), ['stringData', REMOVED_KEY]];
    const content = typeOf(edit.after) === '/ConfigMap' ? ['data', 'binaryData', 'immutable'] : [];
    return [
      edit.before.immutable
        ? fieldRule(
            'danger',
            'scripts',
            content,
            'it is immutable, so the API server refuses the edit; synthesize again to give it a new name',
          )
        : fieldRule('note', 'settings', content, 'pods read the new content'),
      oldJob === job
        ? fieldRule(
            'danger',
            'revision',
            revision,
            'the users Job runs only if this matches its own revision, so it would no longer create or lock users',
          )
        : detailRule('writer', revision, 'it names the new Job'),
      fieldRule('note', 'jobs', ['imagePullSecrets'], "the library's pods use these Secrets to pull their images"),
    ];
  },

  overall: (oldAndNew) => [
    ...missingScripts(oldAndNew),
    ...borrowed(oldAndNew),
    ...oldAndNew.after.ofType('/ConfigMap').filter(isSupport).flatMap((object) =>
      configMapFindings(object, oldAndNew).map((finding) => findingOn(object, finding))),
  ],
};
