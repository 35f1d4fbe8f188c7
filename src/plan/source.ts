import { checkString, Fields, Format } from './fields';
import { NAME } from './names';
import { Provider, SourcePlan } from './types';
import { DatabaseProps } from '../options/database';
import { DatabaseSource } from '../options/source';

/** The cloud's name for a database. Lowercase on RDS too, since it reports that and ACK compares the text. */
export const IDENTIFIER: Record<Provider, Format> = {
  aws: {
    pattern: /^(?!.*--)[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/,
    fix: 'use up to 63 lowercase letters, digits and single hyphens, starting with a letter and not ending with a hyphen',
  },
  gcp: NAME,
};

const SNAPSHOT: Record<Provider, Format> = {
  aws: {
    pattern: /^(arn:aws[a-z-]*:rds:[a-z0-9-]+:\d{12}:(cluster-)?snapshot:)?(rds:|awsbackup:)?[a-z][a-z0-9-]{0,254}$/,
    fix: "use the snapshot's identifier in lowercase, or its ARN",
  },
  gcp: {
    pattern: /^[a-z][a-z0-9-]{0,62}\/[1-9]\d{0,14}$/,
    fix: 'use "<instance>/<backup run id>", such as "orders/1767225600000"',
  },
};

const TIME: Format = {
  pattern: /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,3})?Z$/,
  fix: 'use a moment in UTC, such as "2026-03-01T12:00:00Z"',
};

export function readSource(fields: Fields<DatabaseProps>, provider: Provider): SourcePlan | undefined {
  const source = fields.raw('source');
  if (!(source instanceof DatabaseSource)) {
    fields.refuse('source', 'use DatabaseSource.snapshot(id), .pointInTime(identifier, time) or .existing(identifier)');
    return undefined;
  }
  const { problems } = fields;
  if (source._kind === 'snapshot') {
    return { kind: 'snapshot', id: checkString(problems, 'source.id', source._id, SNAPSHOT[provider]) ?? '' };
  }
  const id = checkString(problems, 'source.identifier', source._id, IDENTIFIER[provider]) ?? '';
  if (source._kind === 'existing') {
    return { kind: 'existing', id };
  }
  const time = checkString(problems, 'source.time', source._time, TIME) ?? '';
  // Date rolls the 30th of February over into March, so only a round trip shows that a day exists.
  if (time && new Date(time).toJSON()?.slice(0, 19) !== time.slice(0, 19)) {
    problems.add('source.time', time, `there is no such moment; ${TIME.fix}`);
  }
  return { kind: 'pointInTime', id, time };
}
