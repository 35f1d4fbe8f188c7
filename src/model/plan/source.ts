import { DatabasePlan, SourcePlan } from './types';
import { NamingRules } from '../cloud/naming';
import { DatabaseProps } from '../props/database';
import { DatabaseSource } from '../props/source';
import { checkString, Fields, Format } from '../../util/fields';
import { isInstance } from '../../util/slot';

export const TIME: Format = {
  pattern: /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,3})?Z$/,
  fix: 'use a moment in UTC, such as "2026-03-01T12:00:00Z"',
};

/** Refuses a snapshot of this program that the database could never find or restore. */
export function checkSnapshotOrigin({ cloud, engine }: DatabasePlan, fields: Fields<DatabaseProps>): void {
  const source = fields.raw('source');
  const origin = isInstance<DatabaseSource>(source, 'DatabaseSource') ? source._origin : undefined;
  const refuse = (what: string, fix: string): void => fields.problems.describe(fields.prop('source'), `a snapshot ${what}`, fix);
  if (origin && origin.region !== cloud.region) {
    refuse(
      `in ${origin.region}`,
      `restore it in its own region, or copy the snapshot to ${cloud.region} and pass the copy to DatabaseSource.snapshot`,
    );
  } else if (origin && origin.engine !== engine) {
    refuse(`of ${origin.engine}`, 'give this database the same engine');
  }
}

export function readSource(fields: Fields<DatabaseProps>, naming: NamingRules): SourcePlan | undefined {
  const source = fields.raw('source');
  if (!isInstance<DatabaseSource>(source, 'DatabaseSource')) {
    fields.refuse('source', 'use DatabaseSource.snapshot(id), .pointInTime(identifier, time) or .existing(identifier)');
    return undefined;
  }
  const { problems } = fields;
  if (source._kind === 'snapshot') {
    return { kind: 'snapshot', id: checkString(problems, 'source.id', source._id, naming.snapshot) ?? '' };
  }
  const id = checkString(problems, 'source.identifier', source._id, naming.identifier) ?? '';
  if (source._kind === 'existing') {
    return { kind: 'existing', id };
  }
  const time = checkString(problems, 'source.time', source._time, TIME) ?? '';
  // Date rolls the 30th of February over into March, so only a round trip shows that a day exists.
  if (time && new Date(time).toJSON()?.slice(0, 19) !== time.slice(0, 19)) {
    problems.add('source.time', time, `this date or time does not exist; ${TIME.fix}`);
  }
  return { kind: 'pointInTime', id, time };
}
