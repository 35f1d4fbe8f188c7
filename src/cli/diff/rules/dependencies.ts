/** Objects that are not ours, but that ours name, or that name ours: a password's Secret, a key, a firewall rule. */
import { danger, downtime, note, unknown } from '../finding';
import { indexed, Output } from '../output';
import { DiffRule } from '../rule';
import { listed } from '../words';
import { titleOf } from '../../input/manifests';
import { Described, typeOf } from '../../input/objects';
import { isRecord } from '../../../util/fields';
import { groupBy } from '../../../util/group';
import { groupOf, Manifest } from '../../../util/manifest';
import { path, textAt } from '../../../util/paths';

/** One place where an object names another. */
interface Mention {
  readonly from: Described;
  readonly name: string;
  readonly namespace?: string;
  /** Where the reference says or implies it. */
  readonly kind?: string;
}

const REFERENCE = /Refs?$|Password$/;

function mentionsIn(from: Described, value: unknown = from.manifest.spec, key = ''): Mention[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => mentionsIn(from, item, key));
  }
  if (!isRecord(value)) {
    return [];
  }
  const holder = isRecord(value.from) ? value.from : value;
  if (!REFERENCE.test(key) || typeof holder.name !== 'string') {
    return Object.entries(value).flatMap(([field, child]) => mentionsIn(from, child ?? 0, field));
  }
  const kind = textAt(holder, ['kind']) || (/secret(Key)?Ref|password/i.test(key) ? 'Secret' : undefined);
  return [{ from, name: holder.name, namespace: textAt(holder, ['namespace']) || from.manifest.metadata.namespace, kind }];
}

/** The Secret that an object is, or has an operator make. */
export function secretOf(manifest: Manifest): string | undefined {
  const isSecret = ['/Secret', 'external-secrets.io/ExternalSecret', 'bitnami.com/SealedSecret'].includes(typeOf(manifest));
  return isSecret ? textAt(manifest, path('spec.target.name')) || manifest.metadata.name : undefined;
}

/** What follows the service in an API group, and so names the controller: `services.k8s.aws`. */
function familyOf({ apiVersion }: Manifest): string {
  return groupOf(apiVersion).replace(/^[^.]*\.?/, '');
}

function fits({ from, namespace, kind }: Mention, target: Manifest): boolean {
  const isNear = [undefined, namespace].includes(target.metadata.namespace);
  const isOfKind = kind
    ? kind === (secretOf(target) ? 'Secret' : target.kind)
    : familyOf(target) !== '' && familyOf(target) === familyOf(from.manifest);
  return isNear && isOfKind;
}

const graphOf = indexed(({ all }) => ({
  /** What our objects name, by that name. */
  mentions: groupBy(all.filter(({ owner }) => owner).flatMap((object) => mentionsIn(object)), ({ name }) => name),
  /** The backends' objects, by their names. */
  known: groupBy(all.filter(({ info }) => info), ({ manifest }) => manifest.metadata.name),
  /** Each as `namespace/name`. */
  secrets: new Set(all.map(({ manifest }) => `${manifest.metadata.namespace}/${secretOf(manifest)}`)),
}));

/** The owners whose objects name this one. */
function dependents({ manifest, owner }: Described, output: Output): string[] {
  const mentions = owner ? [] : (graphOf(output).mentions.get(secretOf(manifest) ?? manifest.metadata.name) ?? []);
  return [...new Set(mentions.filter((mention) => fits(mention, manifest)).map(({ from }) => from.owner!))];
}

/** The backends' objects that this one names. */
function targets(object: Described, output: Output): string[] {
  return (object.owner ? [] : mentionsIn(object)).flatMap((mention) =>
    (graphOf(output).known.get(mention.name) ?? [])
      .filter(({ manifest }) => fits(mention, manifest))
      .map(({ manifest }) => titleOf(manifest)),
  );
}

export const dependencies: DiffRule = {
  added(object, { after }) {
    const [owners, named] = [dependents(object, after), targets(object, after)];
    if (named.length > 0 && owners.length === 0) {
      return [unknown('added', `it is added, and refers to ${listed(named)}; diff does not know what this kind does`)];
    }
    return owners.length > 0 ? [note('added', `it is added, and ${listed(owners)} uses it`)] : undefined;
  },

  removed(object, { before, after }) {
    const [owners, named] = [dependents(object, after), targets(object, before)];
    const secret = secretOf(object.manifest);
    if (owners.length === 0) {
      return named.length > 0
        ? [unknown('removed', `it is removed, and referred to ${listed(named)}; diff does not know what this kind does`)]
        : undefined;
    }
    if (secret && graphOf(after).secrets.has(`${object.manifest.metadata.namespace}/${secret}`)) {
      return [
        downtime(
          'password',
          `the Secret of ${listed(owners)} now comes from another source: if the password changes, ` +
          'clients cannot log in until they have read it',
        ),
      ];
    }
    const outcome = secret
      ? 'its password is lost, the controller can no longer reconcile, and new pods cannot start'
      : 'the controller can no longer resolve the reference';
    return [danger('removed', `${listed(owners)} still refers to it: ${outcome}`)];
  },

  edited(edit, object, { before, after }) {
    const owners = dependents(object, after);
    const related = [...new Set([...owners, ...targets(object, after), ...targets(before.versionOf(object)!, before)])];
    const changed = (related.length > 0 ? edit.changes : []).filter(([top]) => top !== 'metadata').map((at) => at.join('.'));
    if (changed.length === 0) {
      return [];
    }
    return secretOf(object.manifest) && owners.length > 0
      ? [
          downtime(
            'password',
            `${listed(changed)} changes: if that changes the password of ${listed(owners)}, ` +
            'clients cannot log in until they have read it',
          ),
        ]
      : [
          unknown(
            'changed',
            `${listed(changed)} changes, and the object is linked to ${listed(related)}; diff does not know what this kind does`,
          ),
        ];
  },
};
