/** What a change of the engine's parameters does. */
import { Edit } from '../edit';
import { downtime, ChangeFinding, note } from '../finding';
import { changedKeys, listed, step } from '../words';
import { isDynamicParameter } from '../../../model/plan/dynamic-parameters';
import { Path } from '../../../util/paths';

/**
 * Names the parameters that change, apart by whether they need a restart.
 *
 * @param engine any text that names it, such as a parameter group's family
 * @param restart what the cloud does about one that needs a restart
 * @param live what it does about one that does not
 */
export function parameterFindings(
  edit: Edit,
  field: Path,
  engine: string,
  restart: string,
  live = 'no restart is needed',
): ChangeFinding[] {
  if (!edit.changed(field)) {
    return [];
  }
  const changes = changedKeys(...edit.values(field));
  if (!changes?.length) {
    return [
      changes
        ? note('parameters', 'the parameters keep their values; only their order or their apply method changes', field)
        : downtime('restart', `${edit.words(field)}: ${restart}`, field),
    ];
  }
  const [taken, waiting] = [true, false].map((isDynamic) =>
    listed(changes.filter(([name]) => isDynamicParameter(engine, name) === isDynamic).map((change) => step(...change))),
  );
  return [
    ...(waiting ? [downtime('restart', `parameters change (${waiting}): ${restart}`, field)] : []),
    ...(taken ? [note('parameters', `parameters change (${taken}): ${live}`, field)] : []),
  ];
}
