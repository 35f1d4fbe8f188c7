/** The rules on how objects name each other and the cloud's resources. */
import { dirname } from 'node:path';
import { Field } from './field';
import { Link, Subject } from './subject';
import { titleOf } from '../input/manifests';
import { typeOf } from '../input/objects';
import { groupBy } from '../../util/group';
import { suggestion } from '../../util/problems';

export function checkReferences(subject: Subject): void {
  // A field that may name one of several kinds needs only one of them.
  for (const links of groupBy(subject.links, ({ field }) => field.path.join('.')).values()) {
    if (links.every(({ required, targets }) => required && targets.length === 0)) {
      reportMissing(subject, links);
    }
  }
}

function reportMissing(subject: Subject, links: readonly Link[]): void {
  const [{ field }] = links;
  const kinds = links.map(({ to }) => to.kind).join(' or ');
  const names = links.flatMap(({ to }) => subject.inventory.ofKind(subject, to)).map(({ manifest }) => manifest.metadata.name);
  const near = field.text === undefined ? '' : suggestion(field.text, names.filter(Boolean));
  const { namespace } = subject.manifest.metadata;
  field.refused({
    id: 'missing-reference',
    reason:
      `the input has no ${kinds} ${field.text === undefined ? 'with these labels' : 'of that name'}` +
      `${namespace === undefined ? '' : ' in the namespace'}, and the controller waits for one`,
    fix: `${near}correct the reference, or also give check the file that declares the ${kinds}`,
  });
}

/** Two objects of one folder that manage the same database undo each other's settings. */
export function checkDuplicates(subjects: readonly Subject[]): void {
  const databases = subjects.filter(
    (subject) => subject.info?.database && subject.cloudName.text && subject.presence !== 'observed',
  );
  const keyOf = (subject: Subject): string =>
    JSON.stringify([
      dirname(subject.file),
      typeOf(subject.manifest),
      subject.cloudName.text,
      subject.controller?.location(subject),
    ]);
  for (const [first, ...others] of groupBy(databases, keyOf).values()) {
    others
      .filter(({ manifest }) => titleOf(manifest) !== titleOf(first.manifest))
      .forEach(({ cloudName }) =>
        cloudName.mishandled({
          id: 'duplicate-cloud-name',
          reason:
            `${titleOf(first.manifest)} has the same name in the cloud, so both objects manage one database, ` +
            "and undo each other's changes",
          fix: 'give each a name of its own',
        }),
      );
  }
}

/** The value of a key of a Secret, which may be empty or a placeholder. */
function secretValue(secret: Subject, key: string): { field: Field; text?: string } {
  const [plain, encoded] = ['stringData', 'data'].map((holder) => secret.root.at([holder, key]));
  const decoded = encoded.text && Buffer.from(encoded.text, 'base64').toString();
  return plain.isSet ? { field: plain.secret, text: plain.text } : { field: encoded.secret, text: decoded };
}

export function passwordInManifest(field: Field): void {
  field.secret.unsafe(
    field.text && {
      id: 'password-in-manifest',
      reason: 'whoever can read this file has the password',
      fix: 'create the Secret outside Git, or encrypt it with SOPS or Sealed Secrets',
    },
  );
}

/**
 * Checks the Secret that a `{ name, key }` field takes a password from, if the input has it.
 *
 * @returns the Secret, and the password if it can be read
 */
export function checkPassword(subject: Subject, reference: Field): { secret?: Subject; field?: Field; text?: string } {
  const [name, key, namespace] = ['name', 'key', 'namespace'].map((part) => reference.at(part).text);
  const secret =
    name === undefined ? undefined : subject.inventory.named(subject, { group: '', kind: 'Secret' }, name, namespace);
  // A Job fills ours after they are applied.
  if (!secret || secret.isOurs || key === undefined) {
    return {};
  }
  const keys = ['stringData', 'data'].flatMap((holder) => secret.root.at(holder).entries()).map((entry) => entry.key);
  reference.at('key').refused(
    keys.length > 0 &&
    !keys.includes(key) && {
      id: 'missing-reference',
      reason: `${titleOf(secret.manifest)} has no such key`,
      fix: `${suggestion(key, keys)}use one of ${keys.join(', ')}`,
    },
  );
  const value = secretValue(secret, key);
  passwordInManifest(value.field);
  return { secret, ...value };
}
