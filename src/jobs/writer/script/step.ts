import { HealthTable, KeyPlace, WriterConfig } from './config';
import { keysOfCa, keysOfPassword } from './derived';
import type { Secret, Values } from '../../script/secrets';
import { evaluate } from '../../../health/evaluate';
import type { Verdict } from '../../../health/rule';
import { SECOND_PASSWORD } from '../../../model/cloud/upkeep';
import { generationOf, newPassword } from '../../../model/secret/passwords';
import { asUnsent, plainPassword } from '../../../model/secret/unsent';
import { PREFIX } from '../../../util/manifest';
import { patchAt, textAt } from '../../../util/paths';
import { fill } from '../../../util/quoting';

/** What the script saw in one round. */
export interface Observation {
  /** Each of the config's objects; `object` is undefined if it does not exist. */
  readonly objects: readonly { readonly name: string; readonly object?: unknown }[];
  /** The values of the Secrets that those objects name, by name. */
  readonly details?: Readonly<Record<string, Values | undefined>>;
  readonly secretName: string;
  readonly secret?: Secret;
  /** What a secret store has of it, if its password is missing. */
  readonly copy?: Values;
  /** Whether the Secret has had this Job's password in any round. */
  readonly hadPassword?: boolean;
}

export type Step =
  /** Null removes a key. */
  | { readonly action: 'write'; readonly changes: Changes; readonly annotations?: Values }
  | { readonly action: 'patch'; readonly object: number; readonly patch: object; readonly purpose: string }
  /** `fail` counts only if it lasts. `yield` leaves all that is left to a newer Job. */
  | { readonly action: 'wait' | 'fail' | 'yield' | 'finish'; readonly message: string };

export type Settings = WriterConfig & HealthTable;

type Changes = Record<string, string | null>;
type Password = NonNullable<WriterConfig['password']>;

const NOT_APPLIED: Step = { action: 'wait', message: 'the controller has not applied the password yet' };

/** A password that was in the Secret before us may hold any character. */
function percentEncoded(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function verdictOn(config: Settings, index: number, { objects }: Observation): Verdict {
  const { kind, rule } = config.objects[index];
  const { name, object } = objects[index];
  const { state, message }: Verdict = object
    ? evaluate(config.rules[rule].map((clause) => config.clauses[clause]), object)
    : { state: 'waiting', message: 'it does not exist yet' };
  return { state, message: `${kind} ${name}: ${message}` };
}

/** Why the objects are not all ready. Each one is reported, since the cause is often not on the instance. */
function obstacle(config: Settings, seen: Observation): Step | undefined {
  const verdicts = config.objects.map((_, index) => verdictOn(config, index, seen));
  const inState = (wanted: string): string[] =>
    verdicts.filter(({ state }) => state === wanted).map(({ message }) => message);
  const [failures, waits] = [inState('failed'), inState('waiting')];
  if (failures.length > 0) {
    return { action: 'fail', message: failures.join('; ') };
  }
  return waits.length > 0 ? { action: 'wait', message: waits.join('; ') } : undefined;
}

/** Empty until all of it is known. */
export function valueOf(
  { object: index, path, namesService, connectionDetail, followedBy }: KeyPlace, seen: Observation,
): string {
  const { object } = seen.objects[index];
  const field = textAt(object, path);
  if (namesService) {
    return field && `${field}.${textAt(object, ['metadata', 'namespace'])}.svc`;
  }
  const value = connectionDetail ? (seen.details?.[field]?.[connectionDetail] ?? '') : field;
  if (!followedBy) {
    return value;
  }
  const rest = valueOf(followedBy, seen);
  return value && rest && `${value.trimEnd()}\n${rest}`;
}

/** The keys of higher generations that clients got before the number was lowered: `uri-password-2`, `password-2`. */
function undoneKeys(key: string, values: Values): string[] {
  return Object.keys(values).filter((name) => generationOf(name.slice(4)) > generationOf(key))
    .flatMap((name) => [name, name.slice(4)]);
}

/** Gives clients the password, and removes those of other generations. */
function withPassword(wanted: Changes, { key, uris }: Password, { values }: Secret): Changes {
  const all: Changes = { ...wanted, sslmode: null, password: values[key]! };
  for (const earlier of Object.keys(values).filter((name) => name !== 'password' && generationOf(name) < generationOf(key))) {
    all[earlier] = null;
  }
  for (const [name, format] of Object.entries(uris)) {
    all[name] = fill(format, (part) => {
      const value = all[part] ?? values[part]!;
      return part === 'password' ? percentEncoded(value) : value;
    });
  }
  const undone = Object.fromEntries(undoneKeys(key, values).map((name) => [name, null]));
  return { ...all, ...keysOfPassword(percentEncoded(values[key]!), generationOf(key), values), ...undone };
}

function write(wanted: Changes, { values }: Secret): Step | undefined {
  const changes = Object.entries(wanted).filter(([key, value]) => value !== (values[key] ?? null));
  return changes.length > 0 ? { action: 'write', changes: Object.fromEntries(changes) } : undefined;
}

function store({ key, stableKey }: Password, value: string, annotations?: Values): Step {
  return { action: 'write', changes: { [key]: value, ...(stableKey && { password: value }) }, annotations };
}

function makePassword(password: Password, annotations?: Values, made = newPassword()): Step {
  return store(password, password.echo ? asUnsent(plainPassword(made)) : made, annotations);
}

/** No controller watches Secrets. It reads one again when this label changes, and otherwise only at its next poll. */
const SECRET_VERSION = ['metadata', 'labels', `${PREFIX}/secret-version`];

function askToRead(object: number, holder: unknown, { version }: Secret): Step | undefined {
  return holder && textAt(holder, SECRET_VERSION) !== version
    ? { action: 'patch', object, patch: patchAt(SECRET_VERSION, version), purpose: 'asks the controller to read the password' }
    : undefined;
}

/** Decides what to do next for the Secret. It never replaces a password that clients were given. */
export function nextStep(config: Settings, seen: Observation): Step {
  const { secret, secretName } = seen;
  if (!secret) {
    return { action: 'wait', message: `Secret ${secretName} does not exist yet` };
  }
  const { password } = config;
  const holder = password && seen.objects[password.object].object;
  const blocked = obstacle(config, seen);
  const isConfirmed = !password?.versionInUse || textAt(holder, password.versionInUse).includes(`"${secret.version}"`);

  // Pods wait for the CA. A database that has been serving without it gets it whatever else is unready.
  const lacking = Object.entries(keysOfCa(config.ca, secret.values)).filter(([key]) => !secret.values[key]);
  if (secret.values.host && lacking.length > 0) {
    return { action: 'write', changes: Object.fromEntries(lacking) };
  }
  if (password) {
    const { key, object, keyAskedFor, pending, echo } = password;
    const keyInUse = textAt(holder, password.keyInUse);
    const isSent = keyInUse === key || keyInUse.endsWith(`/${secretName}.${key}`);
    const change = generationOf(textAt(holder, keyAskedFor ?? password.keyInUse)) - generationOf(key);
    // Without pruning, this Job outlives its spec. It must not bring back the password that the next one has removed.
    if (change > 0 || (change < 0 && seen.hadPassword && !secret.values[key])) {
      return { action: 'yield', message: 'passwordGeneration has changed, and a newer Job has taken over' };
    }
    if (!secret.values[key]) {
      // The pods of a lower generation start at once, with the password in force. So that one stays.
      if (secret.values.password && undoneKeys(key, secret.values).length > 0) {
        return store(password, secret.values.password);
      }
      // In this order, no interruption leaves a password in the Secret that the controller believes it has sent.
      return isSent && !password.followsSecret
        ? { action: 'patch', object, patch: patchAt(password.keyInUse, null), purpose: 'resets the lost password' }
        : makePassword(password, undefined, seen.copy?.[key]);
    }
    const plain = plainPassword(secret.values[key]);
    if (echo && valueOf(echo, seen) !== plain) {
      return askToRead(object, holder, secret) ?? blocked ?? NOT_APPLIED;
    }
    if (plain !== secret.values[key]) {
      return store(password, plain);
    }
    const reminder = !isConfirmed && askToRead(object, holder, secret);
    if (reminder) {
      return reminder;
    }
    if (password.twice && !secret.values.uri && !secret.annotations[SECOND_PASSWORD]) {
      return blocked ?? makePassword(password, { [SECOND_PASSWORD]: 'true' });
    }
    const isInForce = isSent && !(pending && textAt(holder, pending)) &&
      (echo !== undefined || keyAskedFor !== undefined || verdictOn(config, object, seen).state === 'ready');
    if (!isInForce) {
      return blocked ?? NOT_APPLIED;
    }
    // The old password has stopped working, so clients get the new one whatever else is unready.
    if (blocked && secret.values.uri) {
      return write(withPassword({}, password, secret), secret) ?? blocked;
    }
  }
  if (blocked || (config.echo && !valueOf(config.echo, seen))) {
    return blocked ?? NOT_APPLIED;
  }

  const wanted: Changes = { ...(!config.knowsReaderHost && { 'reader-host': null }), ...config.constants };
  for (const [key, place] of Object.entries(config.keys)) {
    const value = valueOf(place, seen);
    if (value) {
      wanted[key] = value;
    } else if (!place.optional) {
      return { action: 'wait', message: `the database has no ${key} yet` };
    }
  }
  Object.assign(wanted, keysOfCa(config.ca, { ...secret.values, ...wanted }));
  return write(password ? withPassword(wanted, password, secret) : wanted, secret) ?? (isConfirmed
    ? { action: 'finish', message: `Secret ${secretName} is complete` }
    : { action: 'wait', message: 'the controller has not confirmed the password yet' });
}
