import { note } from '../finding';
import { DiffRule } from '../rule';
import { Described, valuesAt } from '../../input/objects';
import { STORE_LABEL } from '../../../database/secret/secret-store';
import { inWords, StoredSecret } from '../../../model/plan/secret-store';
import { Manifest } from '../../../util/manifest';
import { path, textAt, under } from '../../../util/paths';

const CHANGE = 'secret-store';

/** The fields of a PushSecret that props set. */
const JUDGED = under('spec', 'data', 'secretStoreRefs', 'refreshInterval', 'selector', 'template');

function directionOf({ manifest }: Pick<Described, 'manifest'>): string {
  return textAt(manifest, ['metadata', 'labels', STORE_LABEL]);
}

/** The secret that a PushSecret writes, or an ExternalSecret reads. */
function placeOf(manifest: Manifest): string {
  const first = (...fields: string[]): unknown => fields.flatMap((field) => valuesAt(manifest, path(`spec.${field}`)))[0];
  const store = first('secretStoreRefs', 'secretStoreRef') ?? {};
  return inWords({ store, key: first('data.match.remoteRef.remoteKey', 'data.remoteRef.key') } as StoredSecret);
}

function copied(manifest: Manifest): string {
  return `the Secret is copied to ${placeOf(manifest)}, and overwrites what is there: whoever can read that copy can log in`;
}

function abandoned(manifest: Manifest): string {
  return `the copy in ${placeOf(manifest)} stays, and is no longer updated from the Secret`;
}

/** Copies of a Secret in a store, and passwords that are read from one. */
export const secretStores: DiffRule = {
  owns: (manifest) => directionOf({ manifest }) !== '',

  added(object) {
    const { manifest } = object;
    switch (directionOf(object)) {
      case 'push':
        return [note(CHANGE, copied(manifest))];
      case 'pull':
        return [note(CHANGE, `the master user's password is read, once, from ${placeOf(manifest)}`)];
      case 'copy':
        return [note(
          CHANGE,
          'the copy is read back into the cluster, so that the password can be restored if the Secret is lost',
        )];
      default:
        return undefined;
    }
  },

  removed: (object) => ({ push: [note(CHANGE, abandoned(object.manifest))], copy: [] })[directionOf(object)],

  edited(edit, object) {
    if (directionOf(object) === 'copy' && edit.changed(path('spec'))) {
      return [note(CHANGE, 'the copy is read back from its new place', path('spec'))];
    }
    if (directionOf(object) !== 'push' || !edit.changed(path('spec'))) {
      return [];
    }
    const { before, after } = edit;
    const moves = placeOf(before) !== placeOf(after);
    return [
      note(
        CHANGE, moves ? `${copied(after)}; ${abandoned(before)}` : `the copy in ${placeOf(after)} is written again`, ...JUDGED,
      ),
    ];
  },
};
