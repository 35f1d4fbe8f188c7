import { readStoredPassword, STORED_PASSWORD_KEYS, StoredPassword } from './secret-store';
import { checkUsername } from './sql-names';
import { DatabasePlan, Dialect, PasswordLocation } from './types';
import { NamingRules } from '../cloud/naming';
import { Credentials, CredentialsKind, CredentialsOptions, SecretCredentialsOptions } from '../props/credentials';
import { DatabaseProps } from '../props/database';
import type { SecretStoreCredentialsOptions } from '../props/secret-store';
import { LOGIN_KEYS, SERVER_KEYS } from '../secret/key-names';
import { generationKey } from '../secret/passwords';
import { checkString, Fields, Format } from '../../util/fields';
import { OBJECT_NAME, sha256 } from '../../util/names';
import { Problems } from '../../util/problems';
import { isInstance } from '../../util/slot';

export const DEFAULT_USERNAME = 'app';
export const MAX_PASSWORD_GENERATION = 999_999;

const SECRET_KEY: Format = {
  pattern: /^(?!\.\.|\.$)[A-Za-z0-9._-]{1,253}$/,
  fix: 'use a key of a Secret: letters, digits, ".", "_" and "-"',
};

export interface UserPlan {
  readonly kind: CredentialsKind;
  readonly username?: string;
  /** Only for a Secret of the user's. */
  readonly password?: PasswordLocation;
  readonly storedPassword?: StoredPassword;
}

function readUsername(options: Fields<CredentialsOptions>, naming: NamingRules, dialect: Dialect): string | undefined {
  const username = options.string('username', naming.username(dialect));
  if (username !== undefined) {
    checkUsername(options.problems, options.prop('username'), username, naming, dialect);
  }
  return username;
}

/** Reads one `Credentials`. Whatever else was passed is not repeated in the error: it may be a password. */
export function readUser(
  problems: Problems,
  prop: string,
  value: unknown,
  naming: NamingRules,
  dialect: Dialect,
): UserPlan | undefined {
  if (!isInstance<Credentials>(value, 'Credentials')) {
    problems.describe(
      prop,
      'not a Credentials',
      'use Credentials.generated() or Credentials.fromSecret(name); a password cannot be given as text',
    );
    return undefined;
  }
  if (value._kind === 'secret-store') {
    const stored = new Fields<SecretStoreCredentialsOptions>(value._options, STORED_PASSWORD_KEYS, problems, prop);
    return { kind: value._kind, username: readUsername(stored, naming, dialect), storedPassword: readStoredPassword(stored) };
  }
  const keys = value._kind === 'secret' ? ({ username: true, key: true } as const) : ({ username: true } as const);
  const options = new Fields<SecretCredentialsOptions>(
    value._options,
    keys as { username: true; key: true },
    problems,
    prop,
  );
  const username = readUsername(options, naming, dialect);
  if (value._kind !== 'secret') {
    return { kind: value._kind, username };
  }
  const secretName = checkString(problems, `${prop}.name`, value._secretName, OBJECT_NAME) ?? '';
  return { kind: 'secret', username, password: { secretName, key: options.string('key', SECRET_KEY) ?? 'password' } };
}

export type CredentialsPlan =
  Pick<DatabasePlan, 'credentials' | 'username' | 'password' | 'storedPassword' | 'secretName' | 'ownsSecret'>;

/** Decides where the password lives. `username` is only the one that was given. */
export function readCredentials(
  fields: Fields<DatabaseProps>,
  request: Pick<DatabasePlan, 'name' | 'secretName' | 'passwordGeneration' | 'secretStore'>,
  naming: NamingRules,
  dialect: Dialect,
): CredentialsPlan {
  const { name, secretName, passwordGeneration, secretStore } = request;
  const given = fields.raw('credentials');
  const user = given === undefined ? undefined : readUser(fields.problems, 'credentials', given, naming, dialect);
  const common = { credentials: user?.kind ?? 'generated', username: user?.username, secretName, ownsSecret: true };

  if (user?.password) {
    if (passwordGeneration > 0) {
      fields.reject(
        'passwordGeneration',
        'the password comes from your own Secret; to rotate it, put the new password under a new key, ' +
        'and pass that key to Credentials.fromSecret',
      );
    }
    const ownsSecret = user.password.secretName !== secretName;
    if (!ownsSecret && !fields.has('secretName')) {
      fields.reject(
        'secretName',
        `its default, "${secretName}", is the Secret that holds your password; set secretName to another name, ` +
        'or to this one to have the connection keys added to your Secret',
      );
    }
    if (!ownsSecret && new Set<string>([...SERVER_KEYS, ...LOGIN_KEYS]).has(user.password.key)) {
      fields.problems.add(
        'credentials.key',
        user.password.key,
        'a key of the connection Secret would overwrite it; use another key',
      );
    }
    return { ...common, password: user.password, ownsSecret };
  }
  if (user?.kind === 'external-secrets' || user?.kind === 'secret-store') {
    const { storedPassword } = user;
    // The Secret cannot change, so another place in a store needs another Secret.
    const origin = storedPassword ? `-from-${sha256(JSON.stringify(storedPassword)).slice(0, 6)}` : '';
    const password = { secretName: generationKey(`${name}-password${origin}`, passwordGeneration), key: 'password' };
    if (password.secretName === secretName) {
      fields.reject('secretName', 'this is the name of the immutable Secret that holds the password; choose another');
    }
    if (storedPassword && storedPassword.key === secretStore?.key && storedPassword.store.name === secretStore.store.name) {
      fields.problems.add(
        'secretStore.key',
        secretStore.key,
        'the copy would overwrite the master password, which is read from this key; use another key',
      );
    }
    return { ...common, password, storedPassword };
  }
  return { password: { secretName, key: generationKey('password', passwordGeneration) }, ...common };
}
