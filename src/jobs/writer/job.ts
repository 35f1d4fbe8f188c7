import type { Container, EnvVar } from 'kubernetes-types/core/v1';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { healthFile } from './health-file';
import { SCRIPT } from './script.generated';
import { KeyPlace, WriterConfig } from './script/config';
import { jobManifest, JobResource, jobSpec, pendingName, rerunRules } from '../job';
import { annotationVariable, Pod } from '../pod';
import { Script, scriptPath, scriptsMount, scriptsVolume } from '../scripts';
import type { ConnectionSource } from '../../model/cloud/backend';
import type { KeySource } from '../../model/cloud/key-source';
import type { KindInfo } from '../../model/cloud/kind';
import { objectMetadata, ownerLabel } from '../../model/metadata';
import { DatabasePlan } from '../../model/plan/types';
import { SecretKeys } from '../../model/secret/keys';
import { secretFormats } from '../../model/secret/uris';
import { groupOf, PREFIX, Resource } from '../../util/manifest';
import { sha256 } from '../../util/names';
import { textAt } from '../../util/paths';
import { accountWithRole, namedRule } from '../../util/rbac';

/** The variable that holds the script's settings, as JSON. */
export const CONFIG_VARIABLE = 'CONFIG';

/** The annotation of the Job's pod that names the connection Secret. */
export const SECRET_ANNOTATION = `${PREFIX}/secret`;

/** The annotation of the Job's pod that names one of the objects that it waits for. */
export function watchAnnotation(index: number): string {
  return `${PREFIX}/watch-${index}`;
}

/** What the Job is made from. */
export interface WriterInput {
  readonly plan: DatabasePlan;
  /** The database's objects, and those of its own network. */
  readonly resources: readonly Resource[];
  readonly kinds: readonly KindInfo[];
  readonly source: ConnectionSource;
  readonly keys: SecretKeys;
  /** Set for a replica's own Job, which is named after it, adds its keys, and leaves all others as they are. */
  readonly replica?: string;
  /** The Job's final name, as a Lazy value or a placeholder. With it, the Job runs again if the Secret is lost. */
  readonly jobName?: string;
  /** The Secret that holds a secret store's copy of the connection Secret. */
  readonly copyName?: string;
}

interface Watched {
  readonly name: string;
  readonly info: KindInfo;
  readonly isPatched: boolean;
}

function watchedObjects({ resources, kinds, source }: WriterInput): Watched[] {
  return source.waitFor.map((key) => {
    const manifest = resources.find((resource) => resource.key === key)?.manifest;
    const info = kinds.find(({ apiVersion, kind }) => apiVersion === manifest?.apiVersion && kind === manifest.kind);
    if (!manifest || !info) {
      throw new Error(`the backend waits for "${key}", which is none of its resources and kinds`);
    }
    const isAskedToRead = (
      source.password.echo ?? source.password.versionInUse
    ) !== undefined && key === source.password.resource;
    const isPatched = isAskedToRead || (source.upkeep?.some((upkeep) => upkeep.resources.includes(key)) ?? false);
    return { name: manifest.metadata.name, info, isPatched };
  });
}

/** A replica in its database's region has no rules of its own. */
function pruningOf({ pruning, waitFor }: ConnectionSource): WriterConfig['pruning'] {
  if (!pruning || !waitFor.includes(pruning.resource)) {
    return undefined;
  }
  const { resource, ...rules } = pruning;
  return { ...rules, object: waitFor.indexOf(resource) };
}

function writerConfig(input: WriterInput, watched: readonly Watched[]): WriterConfig {
  const { plan, source, keys, replica, jobName, copyName } = input;
  const { rules } = healthFile(input.kinds);
  const indexOf = (resource: string): number => source.waitFor.indexOf(resource);
  const { resource: holder, echo, ...handling } = source.password;
  const placeOf = ({ resource, followedBy, ...place }: KeySource): KeyPlace =>
    ({ object: indexOf(resource), ...place, followedBy: followedBy && placeOf(followedBy) });
  const late = Object.entries(keys.late).map(([key, from]) => [key, placeOf(from)] as const);
  const upkeep = (source.upkeep ?? [])
    .map(({ resources, needs, ...work }) =>
      ({ objects: resources.map(indexOf).filter((index) => index >= 0), needs: needs?.map(placeOf), ...work }))
    .filter(({ objects }) => objects.length > 0);
  return {
    objects: watched.map(({ info: { apiVersion, kind, plural, health } }) => ({
      apiVersion,
      kind,
      plural,
      rule: rules.indexOf(health),
    })),
    constants: plan.ownsSecret && !replica ? undefined : keys.known,
    knowsReaderHost: 'reader-host' in keys.known || replica !== undefined || undefined,
    keys: Object.fromEntries(late),
    ca: keys.ca && { dialect: keys.ca.dialect, checksName: keys.ca.checksName, prefix: keys.ca.prefix },
    password:
      plan.credentials === 'generated' && !replica
        ? { key: plan.password.key, object: indexOf(holder), ...handling, echo: echo && placeOf(echo), uris: secretFormats(plan) }
        : undefined,
    echo: plan.credentials !== 'generated' && !replica && echo ? placeOf(echo) : undefined,
    upkeep: upkeep.length > 0 ? upkeep : undefined,
    pruning: pruningOf(source),
    reruns: jobName === undefined ? undefined : replica ? 'replica' : 'secret',
    hasCopy: copyName !== undefined || undefined,
    patienceSeconds: source.patienceSeconds,
  };
}

/**
 * Each name that the script needs is in an annotation of its own that a variable reads. kustomize can
 * then rewrite them without touching the variables of anyone else's Job.
 */
function writerEnv(config: string, objectCount: number): EnvVar[] {
  const names = [
    { variable: 'SECRET_NAME', key: SECRET_ANNOTATION },
    ...Array.from({ length: objectCount }, (_, index) => ({ variable: `OBJECT_${index}`, key: watchAnnotation(index) })),
  ];
  const env = names.map(({ variable, key }) => annotationVariable(variable, key));
  return [...env, { name: CONFIG_VARIABLE, value: config }];
}

/** A CA that is known at synthesis, as a file beside the scripts. A claim's Secret declares its own. */
function caFiles({ plan, keys: { ca } }: WriterInput): Script[] {
  const text = plan.verifyServer?.ofClaim ? undefined : ca?.bundle;
  return text === undefined ? [] : [{ file: `ca-${sha256(text).slice(0, 8)}.crt`, text }];
}

/** The Secrets in which a Crossplane provider publishes some of the keys, and those that the upkeep waits for. */
function detailSecrets({ keys, resources, source: { password: { echo }, upkeep = [] }, replica }: WriterInput): string[] {
  const ofPrimary = replica ? [] : [...(echo ? [echo] : []), ...upkeep.flatMap(({ needs = [] }) => needs)];
  return [...Object.values(keys.late), ...ofPrimary]
    .flatMap((from) => [from, ...(from.followedBy ? [from.followedBy] : [])])
    .filter(({ connectionDetail }) => connectionDetail)
    .map(({ resource, path }) => textAt(resources.find(({ key }) => key === resource)?.manifest, path));
}

/** What it takes to come back from a lost Secret. */
function recoveryRules({ plan, jobName, copyName, replica }: WriterInput): PolicyRule[] {
  return [
    ...(copyName === undefined ? [] : [namedRule('', 'secrets', [copyName], ['get'])]),
    ...(jobName === undefined ? [] : rerunRules(jobName, replica ?? plan.secretName)),
  ];
}

/** The account may read the objects that it waits for, patch those with upkeep and the one Secret, and record Events. */
function access(input: WriterInput, name: string, watched: readonly Watched[]): Resource[] {
  const { plan, source } = input;
  const [details, pruning] = [detailSecrets(input), pruningOf(source)];
  const metadata = objectMetadata(plan, name, { lifetime: 'optional' });
  const rulesFor = (objects: readonly Watched[], verbs: string[]) => [...new Set(objects.map(({ info }) => info))].map((info) => {
    const names = objects.filter((object) => object.info === info).map((object) => object.name);
    return namedRule(groupOf(info.apiVersion), info.plural, names, verbs);
  });
  return accountWithRole('writer-', metadata, [
    ...rulesFor(watched.filter(({ isPatched }) => isPatched), ['get', 'watch', 'patch']),
    ...rulesFor(watched.filter(({ isPatched }) => !isPatched), ['get', 'watch']),
    ...(details.length > 0 ? [namedRule('', 'secrets', [...new Set(details)], ['get', 'watch'])] : []),
    namedRule('', 'secrets', [plan.secretName], ['get', 'watch', 'patch']),
    // The name of a rule that has left the program is not known.
    ...(pruning ? [{ apiGroups: [groupOf(pruning.apiVersion)], resources: [pruning.plural], verbs: ['list', 'delete'] }] : []),
    ...recoveryRules(input),
    { apiGroups: [''], resources: ['events'], verbs: ['create'] },
  ]);
}

/** The Job that completes the connection Secret, and its account. */
export interface Writer {
  readonly access: readonly Resource[];
  readonly job: JobResource;
}

/** The writer as plain data. It only copies the plan's names, so they may be placeholders, but for the Job's own name. */
export function writerResources(input: WriterInput, name = pendingName(input.replica ?? input.plan.name, 'writer')): Writer {
  const { plan } = input;
  const watched = watchedObjects(input);
  const account = `${input.replica ?? plan.name}-writer`;
  const watches = watched.map((object, index) => [watchAnnotation(index), object.name]);
  const [health, files] = [healthFile(input.kinds), caFiles(input)];
  const container: Container = {
    name: 'writer',
    image: plan.writerImage,
    command: ['node', scriptPath(SCRIPT)],
    env: [
      ...writerEnv(JSON.stringify(writerConfig(input, watched)), watched.length),
      { name: 'HEALTH_FILE', value: scriptPath(health) },
      ...files.map((file) => ({ name: 'CA_FILE', value: scriptPath(file) })),
    ],
    volumeMounts: [scriptsMount()],
  };
  const pod: Pod = {
    labels: { [ownerLabel('database')]: plan.name },
    annotations: Object.fromEntries([[SECRET_ANNOTATION, plan.secretName], ...watches]),
    spec: { serviceAccountName: account, containers: [container], volumes: [scriptsVolume()] },
  };
  const metadata = objectMetadata(plan, name, { lifetime: 'replaced' });
  const manifest = jobManifest(metadata, jobSpec(pod, plan.pods));
  const job = { key: 'writer', manifest, scripts: [SCRIPT, health, ...files] };
  return { access: access(input, account, watched), job };
}
