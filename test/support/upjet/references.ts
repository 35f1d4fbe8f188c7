import { Reference, UpjetCloud } from './kinds';
import { mapValues } from './translate';

/** A value of a `Ref` field, or of a `Selector` field. */
export interface Pointer {
  readonly name?: string;
  readonly namespace?: string;
  readonly matchLabels?: Record<string, string>;
  readonly policy?: { readonly resolve?: string };
}

const isObject = (value: unknown): value is Record<string, any> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * The fields with what their references point at filled in, as the provider writes them back. A field that has a value keeps it,
 * unless the reference's policy is `Always`.
 */
export async function resolveReferences(
  fields: Record<string, any>,
  cloud: UpjetCloud,
  lookUp: (reference: Reference, pointer: Pointer) => Promise<string>,
): Promise<Record<string, any>> {
  const resolved = { ...fields };
  for (const [key, value] of Object.entries(fields)) {
    const [, name, suffix] = /^(.*?)(SecretRef|Refs?|Selector)?$/.exec(key)!;
    if (!suffix) {
      resolved[key] = isObject(value) ? await resolveReferences(value, cloud, lookUp) : resolved[key];
    } else if (suffix !== 'SecretRef') {
      const field = suffix === 'Refs' && !name.endsWith('s') ? `${name}s` : name;
      const pointers: Pointer[] = [value].flat();
      if (fields[field] === undefined || pointers.some(({ policy }) => policy?.resolve === 'Always')) {
        const values = await Promise.all(pointers.map((pointer) => lookUp(cloud.references[name], pointer)));
        resolved[field] = suffix === 'Refs' ? values : values[0];
      }
    }
  }
  return resolved;
}

/** The fields that Terraform knows: no reference, and each Secret's value in place of its name. */
export function withSecrets(fields: Record<string, any>, secrets: Record<string, string>): Record<string, any> {
  const plain = Object.entries(fields).filter(([key]) => !/(Refs?|Selector)$/.test(key));
  return { ...mapValues(Object.fromEntries(plain), (value) => (isObject(value) ? withSecrets(value, {}) : value)), ...secrets };
}

/** The value for each field that names a Secret's key, by the field's name without `SecretRef`. */
export async function readSecrets(fields: Record<string, any>, read: (name: string, key: string) => Promise<string>) {
  const named = Object.entries(fields).filter(([field]) => field.endsWith('SecretRef'));
  const values = named.map(async ([field, { name, key }]) => [field.replace(/SecretRef$/, ''), await read(name, key)] as const);
  return Object.fromEntries(await Promise.all(values));
}

/**
 * Upjet evaluates a text that is a call of an HCL function. Of those functions, only this one is modelled.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/hcl.go
 */
export function evaluated(text: string): string {
  return text.replace(/\$\{base64decode\("([^"]*)"\)\}/g, (_, encoded) => Buffer.from(encoded, 'base64').toString());
}
