/** Rules that every cloud needs, each with its own fields. */
import { Edit } from '../edit';
import { danger, ChangeFinding, findingOn, note } from '../finding';
import { Output } from '../output';
import { cloudNameOf, inTheCloud } from '../resource';
import { DiffRule } from '../rule';
import { changedKeys, listed, step } from '../words';
import { titleOf } from '../../input/manifests';
import { isKnown, Known } from '../../input/objects';
import { groupBy } from '../../../util/group';
import { Manifest } from '../../../util/manifest';
import { Path, textAt } from '../../../util/paths';

/** In the same words for every object, so that one edit of `tags` is one finding. */
export function tagFindings(edit: Edit, fields: readonly Path[], isTag: (key: string) => boolean = () => true): ChangeFinding[] {
  return fields.flatMap((field) => {
    const changes = edit.changed(field) ? changedKeys(...edit.values(field)) : undefined;
    const tags = (changes ?? []).filter(([key]) => isTag(key));
    const judged = changes?.length === tags.length ? [field] : tags.map(([key]) => [...field, key]);
    return tags.length > 0 ? [note('tags', `tags change (${listed(tags.map((change) => step(...change)))})`, ...judged)] : [];
  });
}

/**
 * Two objects that name one instance undo each other's settings, and deleting either deletes it.
 *
 * @param scopes the fields that say where a name is unique, such as the region
 */
export function duplicateRule(concerns: (manifest: Manifest) => boolean, scopes: readonly Path[]): DiffRule {
  const scopeOf = ({ manifest }: Known): string => scopes.map((field) => textAt(manifest, field)).find(Boolean) ?? '';
  const twinsIn = (output: Output): (readonly [Known, Known])[] => {
    const instances = output.all.filter(isKnown).filter(({ manifest, info }) => info.database && concerns(manifest));
    // Aurora's instances and other instances share their names, and clusters have their own.
    return [
      ...groupBy(instances, (object) => `${object.info.database!.machine !== undefined}/${cloudNameOf(object)}`).values(),
    ].flatMap((named) =>
      named.flatMap((object, index) => {
        const twin = named
          .slice(0, index)
          .find((other) => [scopeOf(object), ''].includes(scopeOf(other)) || scopeOf(object) === '');
        return twin ? [[twin, object] as const] : [];
      }),
    );
  };
  const keyOf = (pair: readonly Known[]): string =>
    pair
      .map(({ manifest }) => titleOf(manifest))
      .sort()
      .join();
  return {
    overall({ before, after }) {
      const known = new Set(twinsIn(before).map(keyOf));
      return twinsIn(after)
        .filter((pair) => !known.has(keyOf(pair)))
        .map((pair) => {
          const [first, second] = before.versionOf(pair[1]) ? [pair[1], pair[0]] : pair;
          const message =
            `${titleOf(first.manifest)} also manages ${inTheCloud(second)}: the two objects undo each other's settings and ` +
            'passwords, and deleting either may delete the database';
          return findingOn(second, danger('duplicate', message));
        });
    },
  };
}
