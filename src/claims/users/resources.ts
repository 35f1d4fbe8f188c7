/** The users Job of a claim, with placeholders. It is the Job of `addUser`; only its config comes from a template. */
import { PACKED_SCRIPTS } from '../../jobs/users/script-packed.generated';
import { usersConfigFor } from '../../database/users/config';
import { jobManifest, mountScripts } from '../../jobs/job';
import { nameHash, scriptsManifest } from '../../jobs/scripts';
import {
  accountRules, emptySecret, userResources, usersJobMetadata, usersJobSpec, usersMetadata, usersScript,
} from '../../jobs/users/job';
import { configText, REVISION_ANNOTATION } from '../../jobs/users/script/config';
import { Expression, textExpression, variable } from '../../model/claims/expression';
import { placeholder } from '../../model/claims/placeholders';
import { CLAIM_ENGINES, ClaimEngine } from '../../model/claims/spec';
import { CLAIMED_SQL_FIELDS, claimedSecretName } from '../../model/claims/users';
import { VARIABLES } from '../../model/claims/variables';
import { SqlSettings } from '../../model/plan/types';
import { verifiersOf } from '../../model/secret/key-names';
import { Manifest, Resource } from '../../util/manifest';
import { accountWithRole } from '../../util/rbac';

/** The variables of the users' objects. Each runtime declares those that `USERS_EXPRESSIONS` lacks. */
export const USERS_VARIABLES = {
  config: 'usersConfig',
  revision: 'usersRevision',
  job: 'usersJob',
  /** The names of the Secrets that the Job fills. It must never be empty: a Role would then cover every Secret. */
  secrets: 'usersSecrets',
  /** These two hold one user's name, and its Secret's. */
  user: 'userName',
  userSecret: 'userSecret',
} as const;

/** The key of the Secret in which the Job keeps the passwords. While a claim has it, the claim has had users. */
export const USERS_STATE = 'users-state';

export const USERS_JOB = 'users-job';

const [NAME, NAMESPACE] = [VARIABLES.name, VARIABLES.namespace].map((name) => placeholder(name));

/** The dot keeps these objects apart from those of `DatabaseClaim.addUser`, and from every other claim's. */
const OWNER = { name: NAME, namespace: NAMESPACE, account: `${NAME}.users` };

export const STATE_SECRET_NAME = OWNER.account;

/** The name of a user's Secret, from the variable `user`. */
export const USER_SECRET: Expression = {
  replace: '_',
  by: '-',
  in: textExpression(claimedSecretName(NAME, placeholder(USERS_VARIABLES.user))),
};

/** The config's JSON after its first brace. */
function configEnd(dialect: ClaimEngine, verifyServer: boolean): string {
  const master = { dialect, secretName: '', hasReaders: false, verifiers: verifiersOf(verifyServer || undefined) };
  return configText({ ...usersConfigFor(master), databases: [], users: [] }).slice(1);
}

export const USERS_EXPRESSIONS: Readonly<Record<string, Expression>> = {
  [USERS_VARIABLES.config]: {
    concat: [
      '{"claim":',
      { json: { name: variable(VARIABLES.name), ...Object.fromEntries(CLAIMED_SQL_FIELDS.map((list) => [list, { list }])) } },
      ',',
      {
        lookUp: { concat: [variable(VARIABLES.engine), '/', { field: 'verifyServer', default: false }] },
        table: Object.fromEntries(CLAIM_ENGINES.flatMap((engine) =>
          [false, true].map((verifies) => [`${engine}/${verifies}`, configEnd(engine, verifies)]))),
      },
    ],
  },
  [USERS_VARIABLES.revision]: { hash: variable(USERS_VARIABLES.config) },
};

/** The Job's name. A Job runs once, so the name must change with all that `changes` stands for. */
export function usersJobName(changes: Expression): Expression {
  const purpose = '-logins-';
  const hash = { hash: { concat: [variable(VARIABLES.name), '/', variable(USERS_VARIABLES.revision), '/', changes] } };
  return { concat: [{ stem: variable(VARIABLES.name), length: 63 - purpose.length - 8 }, purpose, hash] };
}

/**
 * The ConfigMap of the scripts. It cannot be edited, so its name and its key end in a hash.
 *
 * A Composition or a graph has no room for the scripts as they are. So each engine's file only unpacks its script and runs it.
 */
export function usersScripts(): Resource {
  return (scriptsResource ??= unpackingScripts());
}

let scriptsResource: Resource | undefined;

function unpackingScripts(): Resource {
  const packed = { file: 'scripts.json.br.base64', text: PACKED_SCRIPTS };
  const scripts = CLAIM_ENGINES.map((engine) => usersScript(engine).file).map((file) => ({
    file,
    text: [
      "import { readFileSync } from 'node:fs';",
      "import { brotliDecompressSync } from 'node:zlib';",
      `const packed = Buffer.from(readFileSync(new URL('${packed.file}', import.meta.url), 'utf8'), 'base64');`,
      `const script = JSON.parse(brotliDecompressSync(packed))['${file}'];`,
      `await import('data:text/javascript,' + encodeURIComponent(script + '//# sourceURL=${file}'));`,
    ].join('\n'),
  })).concat(packed);
  const hash = nameHash(scripts);
  return { key: `users-scripts-${hash}`, manifest: scriptsManifest(`${NAME}.scripts-${hash}`, NAMESPACE, scripts) };
}

/** The Secret of the user in the variables `user` and `userSecret`. */
export function userSecret(): Manifest {
  const [name, secret] = [USERS_VARIABLES.user, USERS_VARIABLES.userSecret].map((each) => placeholder(each));
  return userResources(OWNER, { name, secret, access: 'read-only' })[0].manifest;
}

/** @param writerJob the Job that fills the master's Secret, where the runtime has one */
export function usersResources(engine: ClaimEngine, settings: SqlSettings, writerJob?: string): Resource[] {
  const { config, revision, job, secrets } = USERS_VARIABLES;
  const metadata = usersMetadata(OWNER);
  const names = { masterSecret: placeholder(VARIABLES.secretName), writerJob };
  const rules = accountRules(OWNER, names, []).map((rule) =>
    rule.resourceNames?.includes(STATE_SECRET_NAME) ? { ...rule, resourceNames: placeholder<string[]>(secrets) } : rule);
  const state = emptySecret(metadata);
  const annotations = { ...state.metadata.annotations, [REVISION_ANNOTATION]: placeholder(revision) };
  const input = { dialect: engine, config: placeholder(config), revision: placeholder(revision) };
  const spec = usersJobSpec(OWNER, names, input, settings);
  const manifest = jobManifest({ ...usersJobMetadata(OWNER), name: placeholder(job) }, spec);
  return [
    { key: USERS_STATE, manifest: { ...state, metadata: { ...metadata, annotations } } },
    ...accountWithRole('users-', metadata, rules),
    { key: USERS_JOB, manifest: mountScripts(manifest, usersScripts().manifest.metadata.name) },
  ];
}

/** The kinds of the users' objects. */
export const USERS_KINDS = [
  ...['secrets', 'configmaps', 'serviceaccounts'].map((plural) => ({ apiVersion: 'v1', plural })),
  ...['roles', 'rolebindings'].map((plural) => ({ apiVersion: 'rbac.authorization.k8s.io/v1', plural })),
  { apiVersion: 'batch/v1', plural: 'jobs' },
];
