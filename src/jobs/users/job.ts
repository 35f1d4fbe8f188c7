import type { JobSpec } from 'kubernetes-types/batch/v1';
import type { Container, EnvVar, Volume, VolumeMount } from 'kubernetes-types/core/v1';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { SCRIPT as MYSQL_SCRIPT } from './script-mysql.generated';
import { SCRIPT as POSTGRESQL_SCRIPT } from './script-postgresql.generated';
import { configText, nameAnnotation, UserConfig, UsersConfig } from './script/config';
import { jobSpec, pendingName, rerunRules } from '../job';
import { annotationVariable, Pod } from '../pod';
import { SCRIPT as POOLER_SCRIPT } from '../pooler/script.generated';
import { POOLER_VARIABLE } from '../pooler/script/config';
import { nameHash, Script, scriptPath, scriptsMount, scriptsVolume } from '../scripts';
import { ownerLabel } from '../../model/metadata';
import { Dialect, SqlSettings } from '../../model/plan/types';
import { Manifest, MERGE_ANNOTATIONS, Metadata, PREFIX, Resource, StringMap } from '../../util/manifest';
import { NamespacedName } from '../../util/names';
import { boundRole, namedRule } from '../../util/rbac';

/** Names the database on all that makes its users. Only the Job has the database's own label too. */
export const USERS_LABEL = `${PREFIX}/users`;

/** Names the user on its Secret. */
export const USER_LABEL = `${PREFIX}/user`;

/** On a user's Secret in another namespace, where nothing else tells `connect` which client to open. */
export const ENGINE_LABEL = `${PREFIX}/engine`;

/** `migration` or `app`, on what `addMigration` orders. What has no such label comes before both. */
export const PHASE_LABEL = `${PREFIX}/phase`;

/** On a Job of the phase `migration`: 1, or one more than the highest step that it waits for. */
export const STEP_LABEL = `${PREFIX}/step`;

/** A client works with older and newer servers, so a new version of the engine needs no other image. */
const CLIENT_IMAGES: Record<Dialect, string> = {
  postgresql: 'docker.io/library/postgres:18-alpine',
  mysql: 'docker.io/library/mysql:8.4',
  mariadb: 'docker.io/library/mariadb:11.4',
};

const WORK_VOLUME = 'work';
const WORK_FOLDER = '/work';

/** The passwords are in it, so it is never on a disk. */
const workVolume = (): Volume => ({ name: WORK_VOLUME, emptyDir: { medium: 'Memory', sizeLimit: '16Mi' } });
const workMount = (): VolumeMount => ({ name: WORK_VOLUME, mountPath: WORK_FOLDER });

/** The pod's annotations as a file. A variable for each user's Secret would make the Job several times as large. */
const NAMES_VOLUME = 'names';
const NAMES_FOLDER = '/names';

const namesVolume = (): Volume => ({
  name: NAMES_VOLUME,
  downwardAPI: { items: [{ path: 'annotations', fieldRef: { apiVersion: 'v1', fieldPath: 'metadata.annotations' } }] },
});

/** The script has the SQL of one engine only, and a pooler's part only where there is one. */
export function usersScript(dialect: Dialect, hasPooler = false): Script {
  return hasPooler ? POOLER_SCRIPT : dialect === 'postgresql' ? POSTGRESQL_SCRIPT : MYSQL_SCRIPT;
}

/** The objects that the script reads by name, beside the users' Secrets. */
export interface ObjectNames {
  readonly masterSecret: string;
  /** Set where the master's password is not in its connection Secret. */
  readonly passwordSecret?: string;
  readonly writerJob?: string;
  readonly poolerSecret?: string;
  /** The Job that the same program has without its users. Only a claim's users Job, which is always pruned, has none. */
  readonly lockJob?: string;
}

/** The name of the account, its Role and the state Secret. */
function accountName(owner: NamespacedName & { readonly account?: string }): string {
  return owner.account ?? `${owner.name}-users`;
}

export function usersMetadata(owner: NamespacedName): Metadata {
  return { name: accountName(owner), namespace: owner.namespace, labels: { [USERS_LABEL]: owner.name } };
}

function jobLabels({ name }: NamespacedName): StringMap {
  return { [ownerLabel('database')]: name, [USERS_LABEL]: name };
}

export function usersJobMetadata(owner: NamespacedName): Metadata {
  return { name: pendingName(owner.name, 'users'), namespace: owner.namespace, labels: jobLabels(owner) };
}

/** The value of the state Secret's `REVISION_ANNOTATION` for a config. */
export function revisionOf(config: UsersConfig): string {
  return nameHash(config);
}

function secretRule(names: readonly (string | undefined)[], verbs: readonly string[]): PolicyRule {
  return namedRule('', 'secrets', names.filter((name) => name !== undefined), verbs);
}

/**
 * The account reads the master's Secret and the writer Job, fills Secrets that exist, and deletes the Jobs that came before it.
 *
 * @param job the users Job's own name, unless something else deletes the earlier ones
 */
export function accountRules(
  owner: NamespacedName, names: ObjectNames, users: readonly UserConfig[], job?: string,
): PolicyRule[] {
  const own = users.filter(({ namespace }) => namespace === undefined).map(({ secret }) => secret);
  return [
    secretRule([names.masterSecret, names.passwordSecret], ['get', 'watch']),
    secretRule([accountName(owner), names.poolerSecret, ...own], ['get', 'watch', 'patch']),
    ...(names.writerJob === undefined ? [] : [namedRule('batch', 'jobs', [names.writerJob], ['get', 'watch'])]),
    ...(names.lockJob === undefined ? [] : [namedRule('batch', 'jobs', [names.lockJob], ['delete'])]),
    ...(job === undefined ? [] : rerunRules(job, accountName(owner))),
  ];
}

/** It declares no key, so that applying it again erases none. */
export function emptySecret(metadata: Metadata): Manifest {
  return { apiVersion: 'v1', kind: 'Secret', metadata: { ...metadata, annotations: MERGE_ANNOTATIONS }, type: 'Opaque' };
}

/** A user's Secret, and in another namespace the right to fill it. */
export function userResources(owner: NamespacedName, { name, secret, namespace }: UserConfig, dialect?: Dialect): Resource[] {
  const metadata = {
    name: secret,
    namespace: namespace ?? owner.namespace,
    labels: { [USERS_LABEL]: owner.name, [USER_LABEL]: name, ...(namespace && dialect && { [ENGINE_LABEL]: dialect }) },
  };
  const rules = [secretRule([secret], ['get', 'patch'])];
  const access = namespace === undefined ? [] : boundRole('', metadata, rules, usersMetadata(owner));
  return [{ key: 'secret', manifest: emptySecret(metadata) }, ...access];
}

/** All that the Job's spec takes from the config, as text that a template can supply too. */
export interface UsersJobInput {
  readonly dialect: Dialect;
  /** A `UsersConfig` as JSON. */
  readonly config: string;
  /** Any text that changes with the config. The state Secret must have it as `REVISION_ANNOTATION`. */
  readonly revision: string;
  /** Where the users' Secrets are, for kustomize to rewrite. Without these, the script takes the config's names. */
  readonly annotations?: StringMap;
  /** Whether the cloud creates a login, which the Job must wait for. */
  readonly awaitsLogins?: boolean;
}

export function usersJobInput(config: UsersConfig): UsersJobInput {
  const names = config.users.flatMap(({ secret, namespace }, index) => [
    [nameAnnotation(`USER_SECRET_${index}`), secret],
    ...(namespace === undefined ? [] : [[nameAnnotation(`USER_NAMESPACE_${index}`), namespace]]),
  ]);
  return {
    dialect: config.dialect,
    config: configText(config),
    revision: revisionOf(config),
    annotations: Object.fromEntries(names),
    awaitsLogins: config.iamLogins?.some(({ method }) => !method),
  };
}

/** The image with the engine's client. */
export function clientImage(dialect: Dialect, { sqlImage }: Pick<SqlSettings, 'sqlImage'>): string {
  return sqlImage ?? CLIENT_IMAGES[dialect];
}

/** The pod that creates the users, databases and extensions. */
export function usersPod(owner: NamespacedName, names: ObjectNames, input: UsersJobInput, settings: SqlSettings): Pod {
  const state = ['STATE_SECRET', accountName(owner)];
  const read = [['MASTER_SECRET', names.masterSecret], ['PASSWORD_SECRET', names.passwordSecret], ['WRITER_JOB', names.writerJob]]
    .filter((entry): entry is string[] => entry[1] !== undefined);
  const script = (step: string, variables: readonly string[][], more: readonly EnvVar[] = []): Container => ({
    name: step,
    image: settings.writerImage,
    command: ['node', scriptPath(usersScript(input.dialect, names.poolerSecret !== undefined)), step],
    env: [
      ...variables.map(([name]) => annotationVariable(name, nameAnnotation(name))),
      { name: 'WORK_DIR', value: WORK_FOLDER },
      { name: 'NAMES_DIR', value: NAMES_FOLDER },
      ...more,
    ],
    volumeMounts: [scriptsMount(), workMount(), { name: NAMES_VOLUME, mountPath: NAMES_FOLDER, readOnly: true }],
  });
  const client = (step: string): Container => ({
    name: step,
    image: clientImage(input.dialect, settings),
    command: ['sh', `${WORK_FOLDER}/${step}.sh`],
    // The client looks for its own files there, and fails where the pod's user may not look.
    env: [{ name: 'HOME', value: WORK_FOLDER }],
    volumeMounts: [workMount()],
  });
  return {
    labels: jobLabels(owner),
    annotations: {
      ...Object.fromEntries([...read, state].map(([variable, name]) => [nameAnnotation(variable), name])),
      ...(names.poolerSecret !== undefined && { [nameAnnotation(POOLER_VARIABLE)]: names.poolerSecret }),
      ...(names.lockJob !== undefined && { [nameAnnotation('LOCK_JOB')]: names.lockJob }),
      ...input.annotations,
    },
    spec: {
      serviceAccountName: accountName(owner),
      initContainers: [
        script('prepare', [...read, state], [
          { name: 'CONFIG', value: input.config },
          { name: 'REVISION', value: input.revision },
        ]),
        client('apply'),
      ],
      // The other users do not wait for a login that the cloud creates.
      containers: [script('publish', [state]), ...(input.awaitsLogins ? [client('iam')] : [])],
      volumes: [scriptsVolume(), workVolume(), namesVolume()],
    },
  };
}

export function usersJobSpec(owner: NamespacedName, names: ObjectNames, input: UsersJobInput, settings: SqlSettings): JobSpec {
  return jobSpec(usersPod(owner, names, input, settings), settings.pods);
}
