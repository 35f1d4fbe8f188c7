import { danger, note } from '../finding';
import { DiffRule } from '../rule';
import { NAME_LOCK_LABEL } from '../../../database/name-lock';
import { Manifest } from '../../../util/manifest';
import { path } from '../../../util/paths';

const isLock = ({ metadata }: Manifest): boolean => metadata.labels?.[NAME_LOCK_LABEL] === 'true';

const FIELDS = [path('data'), path('immutable')];

/** The ConfigMap that holds a database's name in the cloud. It comes and goes with its database, which has the verdict. */
export const nameLock: DiffRule = {
  owns: isLock,
  added: ({ manifest }) => (isLock(manifest) ? [] : undefined),

  removed({ manifest, owner }, { after }) {
    if (!isLock(manifest)) {
      return undefined;
    }
    const stays = after.of(owner).some(({ info }) => info?.role === 'database');
    return stays ? [note('cloud-name', "the database's name in the cloud is no longer locked once this is deleted")] : [];
  },

  edited: (edit) => (isLock(edit.before) && FIELDS.some((field) => edit.changed(field))
    ? [danger('cloud-name', "the API server refuses to change the database's identifier or region: undo the edit", ...FIELDS)]
    : []),
};
