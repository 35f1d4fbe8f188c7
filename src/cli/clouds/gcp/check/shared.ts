/** The rules of what surrounds a Cloud SQL instance. */
import { INSTANCE_RULE, runs } from './instance';
import { misspelt, silentAlarm, UNHEARD_ALARM } from '../../../check/alarms';
import { conflict } from '../../../check/field';
import { forKinds, CheckRule, Subject } from '../../../check/subject';
import { isRetained } from '../../../input/predicates';
import { metricType } from '../../../../clouds/gcp/day-two/alarms';
import { BUILT_IN_USER, reservedRangeFinding } from '../../../../clouds/gcp/rules';
import { AlarmMetric } from '../../../../model/props/alarms';
import { isCidr } from '../../../../util/cidr';

const METRIC_PREFIX = 'cloudsql.googleapis.com/database/';

const METRICS = Object.values(AlarmMetric).flatMap((metric) => [
  metricType({ dialect: 'postgresql' }, metric),
  metricType({ dialect: 'mysql', maxStorageGiB: 1 }, metric),
]);

function instanceOf(subject: Subject): Subject | undefined {
  return subject.linked('SQLInstance', 'DatabaseInstance').at(0);
}

function isKept(subject: Subject): boolean {
  return subject.info !== undefined && isRetained(subject.manifest, subject.info);
}

function checkDatabase(database: Subject): void {
  const instance = instanceOf(database);
  const policy = database.setting('deletionPolicy');
  policy.mishandled(
    instance &&
    isKept(instance) &&
    !isKept(database) &&
    policy.text !== 'ABANDON' && {
      id: 'dropped-with-object',
      reason: 'the instance is retained, but deleting this object drops the database inside it',
      fix: 'set it to ABANDON',
    },
  );
}

function checkUser(user: Subject): void {
  const instance = instanceOf(user);
  if (!instance || !runs(instance, 'postgresql')) {
    return;
  }
  user.setting('host').refused(user.setting('host').isSet && conflict("only MySQL's users have a host"));
  // For a user of ours, the writer Job makes the controller send it.
  user.cloudName.mishandled(
    user.cloudName.text === BUILT_IN_USER &&
    user.isNew &&
    !user.isOurs && {
      id: 'password-not-sent',
      reason: 'this user comes with every instance, so the controller does not send its password and the login fails',
      fix: 'use another name',
    },
  );
}

function checkReservedRange(range: Subject): void {
  const address = range.setting('address');
  const cidr = `${address.text}/${range.setting('prefixLength').number}`;
  address.refused(range.setting('purpose').text === 'VPC_PEERING' && isCidr(cidr) && reservedRangeFinding(cidr));
}

/** A network has one connection to Google's services, and each object replaces its ranges. */
function checkConnection(connection: Subject): void {
  for (const {
    field,
    targets: [network],
  } of connection.links.filter(({ to }) => to.kind.endsWith('Network'))) {
    const first =
      network &&
      connection.inventory
        .usersOf(network)
        .find((other) => other.kind === connection.kind && other.setting('service').text === connection.setting('service').text);
    field.mishandled(
      first &&
      first.manifest.metadata.name !== connection.manifest.metadata.name && {
        id: 'duplicate-connection',
        reason:
            `${first.manifest.metadata.name} connects the same network: ` +
            "the two overwrite each other's ranges, and deleting either cuts off every database",
        fix: 'keep one connection, and list all the ranges in it',
      },
    );
  }
}

function checkAlertPolicy(policy: Subject): void {
  const filters = ['conditionThreshold', 'conditionAbsent']
    .flatMap((condition) => policy.setting('conditions').each(`${condition}.filter`))
    .filter(({ text }) => text?.includes(METRIC_PREFIX));
  for (const filter of filters) {
    const { text = '' } = filter;
    const [metric] = text.slice(text.indexOf(METRIC_PREFIX) + METRIC_PREFIX.length).split('"');
    const [, id] = /\.database_id"?\s*=\s*"([^":]+)"/.exec(text) ?? [];
    filter.mishandled(
      misspelt(metric, METRICS, 'metric') ??
      (id && silentAlarm('a database_id starts with the project', `use "<project>:${id}"`)),
    );
  }
  const channels = policy.setting('notificationChannels', 'notificationChannelsRefs', 'notificationChannelsSelector');
  channels.unsafe(filters.length > 0 && channels.each().length === 0 && UNHEARD_ALARM);
}

/** The rules of Google Cloud itself. They try each controller's spelling of a field. */
export const SHARED_RULES: readonly CheckRule[] = [
  INSTANCE_RULE,
  forKinds(['SQLDatabase', 'Database'], checkDatabase),
  forKinds(['SQLUser', 'User'], checkUser),
  forKinds(['ComputeAddress', 'GlobalAddress'], checkReservedRange),
  forKinds(['ServiceNetworkingConnection', 'Connection'], checkConnection),
  forKinds(['MonitoringAlertPolicy', 'AlertPolicy'], checkAlertPolicy),
];
