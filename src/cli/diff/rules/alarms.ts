/** A database has several alarms for each instance, which change together. */
import { fieldRule } from '../field-rule';
import { danger, findingOn, note } from '../finding';
import { Output } from '../output';
import { isOfFeature } from '../resource';
import { DiffRule } from '../rule';
import { Described } from '../../input/objects';

/** The fields that hold a threshold, or the text that repeats it. */
const DERIVED = /threshold|description|conditions|documentation/i;

/** The fields without which an alarm tells nobody. */
const NOTIFIES = /^(alarmActions|notificationChannels|actionsEnabled|enabled)$/;

/** The changes from which thresholds are derived. */
const SIZING = ['machine', 'storage', 'maxStorage', 'serverless', 'parameters', 'restart', 'added', 'removed'];

const SETTINGS = fieldRule('note', 'alarm-settings', ['spec'], "the alarm's settings change; the database is not affected");

function alarmsOf(owner: string, output: Output): Described[] {
  return output.of(owner).filter((object) => isOfFeature('alarms', object));
}

/** The same words for each alarm make one finding, which is folded into that of an instance that comes or goes. */
function folding(message: string): DiffRule['added'] {
  return (object) => (
    isOfFeature('alarms', object) ? [{ ...note('alarm', message), follows: ['added', 'removed', 'alarms'] }] : undefined
  );
}

export const alarms: DiffRule = {
  added: folding('an alarm is added'),
  removed: folding('an alarm is removed'),

  edited(edit, object) {
    const changes = isOfFeature('alarms', object) ? edit.changes : [];
    const silenced = changes.filter(
      (at) => NOTIFIES.test(at.at(-1)!) && [false, undefined].includes(edit.values(at)[1] as boolean),
    );
    if (silenced.length > 0) {
      return [danger('alarms', 'the alarm no longer notifies anybody', ...silenced)];
    }
    const derived = changes.filter((at) => at[0] === 'spec' && DERIVED.test(at.at(-1)!));
    if (derived.length === 0) {
      return [];
    }
    return [{ ...note('alarm', derived.map((at) => edit.words(at)).join(', '), ...derived), follows: SIZING }];
  },

  fields: (_, object) => (isOfFeature('alarms', object) ? [SETTINGS] : []),

  overall: ({ before, after }) => after.owners.flatMap((owner) => {
    const [first] = alarmsOf(owner, before);
    return first && alarmsOf(owner, after).length === 0
      ? [findingOn(first, danger(
          'alarms',
          'every alarm is removed: nobody is notified when the database fails or fills up',
        ), true)]
      : [];
  }),
};
