import { Edit } from '../edit';
import { ChangeFinding, danger, note } from '../finding';
import { DiffRule } from '../rule';
import { isNameLock } from '../../../database/name-lock';
import { path, under } from '../../../util/paths';
import { shellWord } from '../../../util/quoting';

const FIELDS = [path('data'), path('immutable')];
const NAME = [...under('data', 'identifier', 'region'), path('immutable')];
const PORT = path('data.port');

/** The instance's own finding has the command that moves it. */
function portFinding({ after: { metadata: { name, namespace } } }: Edit): ChangeFinding {
  const command = `kubectl delete configmap ${shellWord(name)}${namespace ? ` -n ${shellWord(namespace)}` : ''}`;
  const message = 'the API server refuses the new port, so that the apps stay connected. ' +
    `Once you have moved the database to that port, run \`${command}\` and deploy again`;
  return danger('port', message, PORT);
}

/** The ConfigMap that holds a database's name in the cloud. It comes and goes with its database, which has the verdict. */
export const nameLock: DiffRule = {
  owns: isNameLock,
  added: ({ manifest }) => (isNameLock(manifest) ? [] : undefined),

  removed({ manifest, owner }, { after }) {
    if (!isNameLock(manifest)) {
      return undefined;
    }
    const stays = after.of(owner).some(({ info }) => info?.role === 'database');
    return stays ? [note('cloud-name', "the database's name in the cloud is no longer locked once this is deleted")] : [];
  },

  edited(edit) {
    if (!isNameLock(edit.before) || !FIELDS.some((field) => edit.changed(field))) {
      return [];
    }
    return edit.changed(PORT) && !NAME.some((field) => edit.changed(field))
      ? [portFinding(edit)]
      : [danger('cloud-name', "the API server refuses to change the database's identifier or region: undo the edit", ...FIELDS)];
  },
};
