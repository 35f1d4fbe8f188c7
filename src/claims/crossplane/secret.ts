/** The connection Secret of a claim. The template does what the writer Job does for a `Database`. */
import { isReady } from './readiness';
import { composedLines, declare, expressionOf, when } from './template';
import { RESTORED } from '../source';
import { SECRET } from '../../database/resources';
import { digText } from '../../health/go-template';
import { placeholder } from '../../model/claims/placeholders';
import { VARIABLES } from '../../model/claims/variables';
import { ConnectionSource } from '../../model/cloud/backend';
import { KeySource } from '../../model/cloud/key-source';
import { DatabasePlan } from '../../model/plan/types';
import { CA_KEY, LOGIN_KEYS, MYSQL2_SSL_KEY, SSL_MODE_KEY, URI_PASSWORD_KEY } from '../../model/secret/key-names';
import { declaredKeys, SecretKeys, secretManifest } from '../../model/secret/keys';
import { GENERATION_PREFIX, PASSWORD_KEY_PATTERN, PASSWORD_LENGTH } from '../../model/secret/passwords';
import { CaUse, modeKeys } from '../../model/secret/tls';
import { UNSENT_END, UNSENT_START } from '../../model/secret/unsent';
import { secretFormats } from '../../model/secret/uris';
import { fill, listOf, quoted } from '../../util/quoting';

const IS_PASSWORD = `regexMatch "${PASSWORD_KEY_PATTERN}" $key`;

const IS_URI_PASSWORD = `hasPrefix "${URI_PASSWORD_KEY}" $key`;

/** Holds once the Secret has the key that the controller is told to read. */
export const HAS_PASSWORD = '(hasKey $stored $passwordKey)';

/** Empty until all of it is known. What follows a value comes from the first replica, which a claim may not have. */
function observedText({ resource, path, namesService, connectionDetail, followedBy }: KeySource): string {
  const text = connectionDetail
    ? `(b64dec ${digText([resource, 'connectionDetails', connectionDetail], '$observed')})`
    : digText([resource, 'resource', ...path], '$observed');
  if (followedBy) {
    const rest = observedText(followedBy);
    return `(ternary ${text} (and ${text} ${rest} (print (trim ${text}) "\\n" ${rest})) (lt $${VARIABLES.readReplicas} 1))`;
  }
  return namesService ? `(and ${text} (print ${text} "." $${VARIABLES.namespace} ".svc"))` : text;
}

function decoded(key: string): string {
  return `get $data "${key}" | b64dec`;
}

function put(key: string, text: string): string {
  return `{{- $_ := set $data ${key} (b64enc ${text}) }}`;
}

function storeLines({ stableKey }: ConnectionSource['password'], text: string): string[] {
  return [put('$latestKey', text), ...(stableKey ? ['{{- $_ := set $data "password" (get $data $latestKey) }}'] : [])];
}

function newPasswordLines(password: ConnectionSource['password']): string[] {
  const made = `(randAlphaNum ${PASSWORD_LENGTH})`;
  return storeLines(password, password.echo ? `(print ${quoted(UNSENT_START)} (b64enc ${made}) ${quoted(UNSENT_END)})` : made);
}

const isUnsent = (text: string): string => `(hasPrefix ${quoted(UNSENT_START)} ${text})`;

/** The password that an unsent value stands for. */
const plainOf = (text: string): string =>
  `(${text} | trimPrefix ${quoted(UNSENT_START)} | trimSuffix ${quoted(UNSENT_END)} | b64dec)`;

const LATEST = '(get $stored $latestKey | b64dec)';

/** Once the provider repeats an unsent password, the Secret gets the password itself. */
function sentLines({ password }: ConnectionSource): string[] {
  const isSent = password.echo && `and ${isUnsent(LATEST)} (eq ${observedText(password.echo)} ${plainOf(LATEST)})`;
  return isSent ? when(isSent, storeLines(password, plainOf(LATEST))) : [];
}

/**
 * Declares `$data`, the Secret's next content, with the password made once and then taken from the observed
 * Secret; and `$passwordKey`, which moves to a new generation only after the Secret is seen to have it. While `$lost`, no
 * password is made: the controller must first forget that it has sent one.
 */
export function passwordLines(source: ConnectionSource): string[] {
  const { password } = source;
  return [
    ...declare({
      stored: `dig ${quoted(SECRET)} "resource" "data" dict $observed`,
      latestKey: `ternary "password" (printf "${GENERATION_PREFIX}%d" $generation) (eq $generation 0)`,
      keyInUse: observedText({ resource: password.resource, path: password.keyInUse }),
      applied: 'or (eq $keyInUse $latestKey) (hasSuffix (print "/" $secretName "." $latestKey) $keyInUse)',
      lost: password.followsSecret ? 'false' : 'and $applied (not (hasKey $stored $latestKey))',
      passwordKey: '$latestKey',
      [VARIABLES.data]: 'dict',
    }),
    '{{- range $key, $value := $stored }}',
    ...when(IS_PASSWORD, [
      '{{- $_ := set $data $key $value }}',
      ...when('not (or $lost (hasKey $stored $latestKey))', ['{{- $passwordKey = $key }}']),
    ]),
    '{{- end }}',
    ...when('not (or $lost (hasKey $data $latestKey))', newPasswordLines(password)),
    ...sentLines(source),
  ];
}

/** Holds once the controller says that it has sent the observed Secret's password, where it says so at all. */
function confirmed({ password: { resource, versionInUse } }: ConnectionSource): string {
  const version = observedText({ resource: SECRET, path: ['metadata', 'resourceVersion'] });
  return versionInUse ? `(contains (quote ${version}) ${observedText({ resource, path: versionInUse })})` : 'true';
}

/** Holds when the claim has failed, and neither its instance nor its Secret shows that it ever had an address. */
export function neverCreated({ late: { host } }: SecretKeys): string {
  return host ? `and (eq $state "failed") (not (hasKey $stored "host")) (eq ${observedText(host)} "")` : 'false';
}

/** In the Secret from the second password of a restored database until the Secret is complete. */
const REPLACED_KEY = quoted('first-password-replaced');

/** A restore may lose the first password. So once all is ready a second is made, and clients get only that. */
function secondPasswordLines({ password }: ConnectionSource): string[] {
  const isReplaced = `(hasKey $stored ${REPLACED_KEY})`;
  return when(`and (hasSuffix ${quoted(RESTORED)} $${VARIABLES.variant}) (not (hasKey $stored "uri"))`, [
    ...when(`and $usable (not ${isReplaced})`, [
      ...newPasswordLines(password),
      put(REPLACED_KEY, '"true"'),
      '{{- $usable = false }}',
      '{{- $publishes = false }}',
    ]),
    ...when(`and ${isReplaced} (not $usable)`, [put(REPLACED_KEY, '"true"')]),
  ]);
}

/**
 * Declares `$complete`, and adds the other keys to `$data`: afresh while the database is usable, or else as they were.
 * Once the Secret has been complete, its password follows the one in force whatever else is unready: see `$publishes`.
 *
 * @param replicasNeeded from how many replicas on a claim has a resource
 */
export function detailLines(
  source: ConnectionSource,
  { late }: SecretKeys,
  replicasNeeded: (resource: string) => number,
): string[] {
  const tooFew = (count: number): string => `lt $${VARIABLES.readReplicas} ${count}`;
  const from = (count: number, term: string): string => (count > 0 ? `(or (${tooFew(count)}) ${term})` : term);
  // Aurora aside, which claims do not have, this key comes from the first replica.
  const replicasFor = (key: string): number => (key === 'reader-host' ? 1 : 0);
  const required = Object.entries(late).filter(([, { optional }]) => !optional).map(
    ([key, at]) => from(replicasFor(key), observedText(at)),
  );
  const waits = source.waitFor.map((key) => from(replicasNeeded(key), isReady(key)));
  const { resource, keyAskedFor, pending, echo } = source.password;
  const inForce = [
    '$applied',
    '(hasKey $stored $latestKey)',
    ...(keyAskedFor ? [] : [isReady(resource)]),
    ...(echo ? [`(eq ${observedText(echo)} ${LATEST})`, `(not ${isUnsent(LATEST)})`] : []),
    ...(pending ? [`(not ${observedText({ resource, path: pending })})`] : []),
  ];
  return [
    ...declare({
      inForce: `and ${inForce.join(' ')}`,
      usable: `and $inForce ${[...waits, ...new Set(required)].join(' ')} | empty | not`,
      publishes: 'or $usable (and $inForce (hasKey $stored "uri"))',
    }),
    ...(source.password.twice ? secondPasswordLines(source) : []),
    `{{- range $key := ${listOf([...Object.keys(late), 'uri', 'jdbc-uri'])} }}`,
    ...when('hasKey $stored $key', ['{{- $_ := set $data $key (get $stored $key) }}']),
    '{{- end }}',
    '{{- range $key, $value := $stored }}',
    ...when(IS_URI_PASSWORD, ['{{- $_ := set $data $key $value }}']),
    '{{- end }}',
    ...when('$usable', [
      ...Object.entries(late).flatMap(([key, at]) => when(observedText(at), [put(quoted(key), observedText(at))])),
      ...('reader-host' in late ? when(tooFew(1), ['{{- $_ := unset $data "reader-host" }}']) : []),
    ]),
    ...when('$publishes', [
      '{{- range $key := keys $data }}',
      ...when(`and (${IS_PASSWORD}) (ne $key $latestKey)`, ['{{- $_ := unset $data $key }}']),
      '{{- end }}',
      '{{- $_ := set $data "password" (get $stored $latestKey) }}',
    ]),
    ...declare({ complete: `and $usable ${confirmed(source)}` }),
  ];
}

/** `sslmode` comes and goes with the URLs that verify, since bound pods wait for it. */
function sslModeLines(mode: string): string[] {
  return [
    ...declare({ urlMode: `ternary ${mode} (get $stored ${quoted(SSL_MODE_KEY)} | b64dec) $publishes` }),
    ...when('$urlMode', [put(quoted(SSL_MODE_KEY), '$urlMode')]),
  ];
}

/** The keys that come with the CA, as `caKeys` makes them. */
function caLines(use: CaUse): string[] {
  const forMysql2 = `(dict "ca" (${decoded(CA_KEY)}) "verifyIdentity" ${use.checksName} | toJson | urlquery | replace "+" "%20")`;
  return when(`hasKey $data ${quoted(CA_KEY)}`, [
    ...Object.entries(modeKeys(use)).map(([key, value]) => put(quoted(key), quoted(value))),
    ...(use.dialect === 'postgresql' ? [] : [put(quoted(MYSQL2_SSL_KEY), forMysql2)]),
  ]);
}

/** Gives `$password` to the key of this generation, and to those of the earlier ones. */
const URI_PASSWORD_LINES: readonly string[] = [
  put(quoted(URI_PASSWORD_KEY), '$password'),
  put(`(replace "password" ${quoted(URI_PASSWORD_KEY)} $latestKey)`, '$password'),
  '{{- range $key := keys $data }}',
  ...when(IS_URI_PASSWORD, [put('$key', '$password')]),
  '{{- end }}',
];

/** Composes the Secret of one variant, and clears `$complete` unless the observed Secret has all of it. */
export function secretLines(plan: DatabasePlan, keys: SecretKeys): string[] {
  const { [SSL_MODE_KEY]: mode, ...formats } = secretFormats(plan);
  const uris = Object.entries(formats).map(([key, format]) => put(quoted(key), expressionOf(fill(format, placeholder))));
  const parts = Object.fromEntries(LOGIN_KEYS.map((key) => [key, decoded(key)]));
  // A Secret that was there before the claim may hold any password. Only a query reads "+" as a space.
  const password = `${decoded('password')} | urlquery | replace "+" "%20"`;
  return [
    ...Object.entries(declaredKeys(plan, keys)).map(([key, value]) => put(quoted(key), expressionOf(value))),
    ...caLines(keys.ca!),
    ...when('$publishes', [...declare({ ...parts, password }), ...uris, ...URI_PASSWORD_LINES]),
    ...(mode === undefined ? [] : sslModeLines(expressionOf(mode))),
    '{{- range $key, $value := $data }}',
    '{{- $complete = and $complete (eq $value (get $stored $key)) }}',
    '{{- end }}',
    ...declare({ [VARIABLES.ready]: 'ternary "True" "False" $complete' }),
    ...composedLines(SECRET, { ...secretManifest(plan, keys), stringData: undefined, data: placeholder(VARIABLES.data) }),
  ];
}

/** Lets the Secret have its say in the claim's `$state` and `$message`, and keeps passwords out of the latter. */
export const SECRET_VERDICT: readonly string[] = [
  ...when('and (eq $state "ready") (not $complete)', [
    '{{- $state = "waiting" }}',
    '{{- $message = print "Secret " $secretName " is not complete yet" }}',
  ]),
  '{{- range $key, $value := $stored }}',
  ...when(`and $value (${IS_PASSWORD})`, [
    ...declare({ text: 'b64dec $value' }),
    '{{- $message = replace $text "***" $message }}',
    ...when(isUnsent('$text'), [`{{- $message = replace ${plainOf('$text')} "***" $message }}`]),
  ]),
  '{{- end }}',
];
