/**
 * A migration in a Helm chart. Helm has no waves, and cannot replace a Job unless it is a hook.
 *
 * @see https://helm.sh/docs/topics/charts_hooks/
 */
import { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { HelmGate } from './helm-gate';
import { earlierThan } from './order';
import { Need, needsOf } from './pod-needs';
import type { Target } from '../data/options';
import { doneKey, readyKey } from '../../jobs/gate/script/config';
import { MAX_JOB_NAME } from '../../jobs/job';
import { STEP_LABEL } from '../../jobs/users/job';
import { editForHelm, HELM_KEEP, isOurs, uneditedManifest, withAnnotations, writesHelmChart } from '../../util/helm';
import { Manifest, PREFIX, StringMap } from '../../util/manifest';
import { fit, slug } from '../../util/names';

const HOOK = 'helm.sh/hook';
const WEIGHT = 'helm.sh/hook-weight';
const BEFORE_RELEASE = 'pre-install,pre-upgrade';

/** Tests, in Helm's template language, that the cluster has these. A migration's ConfigMaps come with it. */
function exist(needs: readonly Need[], namespace: string | undefined): string[] {
  const isTemplate = (text: string): boolean => text.includes('{{');
  const place = namespace === undefined || isTemplate(namespace) ? '.Release.Namespace' : `\`${namespace}\``;
  return needs.filter(({ kind, name }) => kind !== 'ConfigMap' && !isTemplate(name)).map(({ kind, name, key }) => {
    const object = `(lookup \`v1\` \`${kind}\` ${place} \`${name}\`)`;
    return key === undefined ? object : `(hasKey (dig \`data\` dict ${object}) \`${key}\`)`;
  });
}

/** Tests that the pod of a migration can start, and the pods of all the migrations that it waits for. */
function testsOf(migration: ApiObject): string[] {
  const jobs = [migration, ...earlierThan(migration)].filter((job) => HelmGate.of(job).length > 0);
  return [...new Set(jobs.flatMap((job) => {
    const keys = HelmGate.of(job).map((gate) => gate.need(job === migration ? readyKey : doneKey));
    return exist([...needsOf(uneditedManifest(job)), ...keys], job.metadata.namespace);
  }))];
}

function hook(events: string, weight: string): StringMap {
  return { [HOOK]: events, [WEIGHT]: weight, 'helm.sh/hook-delete-policy': 'before-hook-creation' };
}

/** Otherwise a migration would read the last release's SQL. Without `HELM_KEEP`, Helm deletes one that has become a hook. */
function sendConfigMapsAhead(migration: ApiObject): void {
  const job = uneditedManifest(migration);
  const names = needsOf(job).filter(({ kind }) => kind === 'ConfigMap').map(({ name }) => name);
  const candidates = names.length > 0 ? migration.node.root.node.findAll().filter(ApiObject.isApiObject) : [];
  for (const object of candidates.filter((each) => each.kind === 'ConfigMap' && !isOurs(each))) {
    if (names.includes(object.name) && object.metadata.namespace === job.metadata.namespace) {
      const annotations = { ...hook(`${BEFORE_RELEASE},pre-rollback`, '0'), ...HELM_KEEP };
      editForHelm(object, 'hook', (manifest) => withAnnotations(manifest, annotations));
    }
  }
}

/** A chart's text with each migration as the hook that it usually is. */
export function withMigrationsAsHooks(text: string): string {
  return text.replace(/\{\{ if \$isHook \}\}(.*?)\{\{ else \}\}.*?\{\{ end \}\}/g, '$1');
}

/** The variable is declared in the first annotation, so that the Job's name and its hook follow one look at the cluster. */
function asHookIf(tests: readonly string[], job: Manifest): Manifest {
  const { name, annotations, ...metadata } = job.metadata;
  const all = { ...hook(BEFORE_RELEASE, metadata.labels![STEP_LABEL]), ...annotations };
  const { [WEIGHT]: weight, [HOOK]: events, ...others } = all;
  const either = (early: string, late: string): string => `{{ if $isHook }}${early}{{ else }}${late}{{ end }}`;
  return {
    ...job,
    metadata: {
      annotations: {
        [WEIGHT]: `{{ $isHook := and true ${tests.join(' ')} }}${weight}`,
        [either(HOOK, `${PREFIX}/not-a-hook`)]: events,
        ...others,
      },
      ...metadata,
      name: either(name, `${fit(slug(name), MAX_JOB_NAME)}-{{ .Release.Revision }}`),
    },
  };
}

/**
 * Runs a migration as a hook, before Helm changes the app. It could not start then in a release that brings its database or
 * changes its users. There it is an ordinary Job, as is every migration that waits for it, and its gate keeps the order.
 * A hook after the release would not do: `--wait` runs that only once the app is ready.
 */
export function orderUnderHelm(user: Construct, target: Target, migration: ApiObject, before: readonly ApiObject[]): void {
  if (!writesHelmChart(migration)) {
    return;
  }
  const gate = HelmGate.add(user, target, migration);
  gate.node.addValidation({
    validate() {
      // A hook of the program's own runs when that says, and so the app cannot wait for it.
      const isOwnHook = uneditedManifest(migration).metadata.annotations?.[HOOK] !== undefined;
      gate.connect(isOwnHook ? undefined : before);
      sendConfigMapsAhead(migration);
      editForHelm(migration, 'hook', (job) => (isOwnHook ? job : asHookIf(testsOf(migration), job)));
      return [];
    },
  });
}
