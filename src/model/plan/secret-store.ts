import { SecretStoreCredentialsOptions, SecretStoreKind, SecretStoreOptions, SecretStoreReference } from '../props/secret-store';
import { Fields, Format, Keys } from '../../util/fields';
import { StringMap } from '../../util/manifest';
import { OBJECT_NAME } from '../../util/names';
import type { Reservation } from '../../util/reservations';

/** A secret in a store of the External Secrets Operator. */
export interface StoredSecret {
  readonly store: { readonly kind: SecretStoreKind; readonly name: string };
  readonly key: string;
}

/** Where a connection Secret is copied to. */
export interface StoreCopy extends StoredSecret {
  readonly metadata?: StringMap;
}

/** Where the master user's password comes from. */
export interface StoredPassword extends StoredSecret {
  readonly property?: string;
}

const REFERENCE_KEYS: Keys<SecretStoreReference> = { name: true, key: true, kind: true };

export const STORED_PASSWORD_KEYS: Keys<SecretStoreCredentialsOptions> = { ...REFERENCE_KEYS, property: true, username: true };

const KEY: Format = { pattern: /^[!-~]{1,2048}$/, fix: 'use the name or path of the secret in its store, such as "prod/orders"' };
const PROPERTY: Format = { pattern: /^[ -~]{1,256}$/, fix: 'use the name of a field of the JSON, such as "password"' };
const SETTING: Format = { pattern: /^[a-z]\w{0,62}$/i, fix: 'use a setting of the provider, such as "secretPushFormat"' };
const SETTING_VALUE: Format = { copied: true, pattern: /^\P{C}{0,2048}$/u, fix: 'use up to 2048 characters on one line' };

/** How RDS names the secret of a password that it manages. */
const KEPT_BY_RDS = /(^|:secret:)rds!/;

function readReference(fields: Fields<SecretStoreReference>): StoredSecret {
  const key = fields.requiredString('key', KEY) ?? '';
  if (KEPT_BY_RDS.test(key)) {
    const why = 'RDS manages this secret, and its next rotation would lock the apps out';
    fields.reject('key', `${why}; copy it to a secret of your own, and turn off ManageMasterUserPassword`);
  }
  return {
    store: {
      kind: fields.member('kind', 'SecretStoreKind', SecretStoreKind) ?? SecretStoreKind.SECRET_STORE,
      name: fields.requiredString('name', OBJECT_NAME) ?? '',
    },
    key,
  };
}

export function readStoreCopy(holder: Fields<{ secretStore?: SecretStoreOptions }>): StoreCopy {
  const fields = holder.nested<SecretStoreOptions>('secretStore', { ...REFERENCE_KEYS, metadata: true });
  return { ...readReference(fields), metadata: fields.stringMap('metadata', SETTING, SETTING_VALUE) };
}

export function readStoredPassword(fields: Fields<SecretStoreCredentialsOptions>): StoredPassword {
  return { ...readReference(fields), property: fields.string('property', PROPERTY) };
}

/** `"prod/orders" of the SecretStore vault` */
export function inWords({ store, key }: StoredSecret): string {
  return `${JSON.stringify(key)} of the ${store.kind} ${store.name}`;
}

/** Two Secrets that are copied to one key would overwrite each other. */
export function storeKey(secret: StoredSecret, namespace: string | undefined): Reservation {
  const scope = secret.store.kind === SecretStoreKind.SECRET_STORE ? namespace : '';
  const what = `the key ${inWords(secret)}`;
  return { within: 'chart', key: `store ${scope} ${what}`, what, fix: 'give one of them another secretStore.key' };
}
