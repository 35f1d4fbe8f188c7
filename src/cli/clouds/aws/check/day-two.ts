/** The rules of alarms and snapshots. */
import { databaseNamedBy, engineOf } from './engine';
import { checkArnRegion } from './region';
import { misspelt, silentAlarm, UNHEARD_ALARM } from '../../../check/alarms';
import { conflict, Field } from '../../../check/field';
import { forKinds, CheckRule, Subject } from '../../../check/subject';
import { isRetained } from '../../../input/predicates';
import { AURORA_METRICS, MAX_ACTIONS, RDS_METRICS } from '../../../../clouds/aws/day-two/alarms';
import { AlarmMetric } from '../../../../model/props/alarms';
import { Format } from '../../../../util/fields';
import { groupOf } from '../../../../util/manifest';

const NAMESPACE = 'AWS/RDS';
const DIMENSIONS = { DBInstanceIdentifier: 'Instance', DBClusterIdentifier: 'Cluster' };

const SNAPSHOT_NAME: Format = {
  pattern: /^(?!.*--)[a-z]([a-z0-9-]{0,253}[a-z0-9])?$/i,
  fix: 'use up to 255 letters, digits and single hyphens, starting with a letter and not ending with a hyphen',
};

/** Those of `addAlarms`, and one that is too like them to be taken for a mistake. */
const METRICS = [...[RDS_METRICS, AURORA_METRICS].flatMap(Object.values).map(({ metricName }) => metricName), 'ACUUtilization'];

/** ACK lists the dimensions, and Upjet maps them. */
function dimensionsOf(alarm: Subject): { name?: string; nameField: Field; value: Field }[] {
  const dimensions = alarm.setting('dimensions');
  return Array.isArray(dimensions.value)
    ? dimensions.each().map((item) => ({ name: item.at('name').text, nameField: item.at('name'), value: item.at('value') }))
    : dimensions.entries().map((value) => ({ name: value.key, nameField: value, value }));
}

function checkWatched(alarm: Subject, what: string, value: Field): void {
  const group = groupOf(alarm.manifest.apiVersion).replace(/^\w+/, 'rds');
  const kinds = [
    { group, kind: `DB${what}` },
    { group, kind: what },
  ];
  const { text: identifier = '' } = value;
  const [database] = kinds.flatMap((to) => alarm.inventory.inCloudAs(alarm, to, identifier) ?? []);
  const [namesake] = kinds.flatMap((to) => alarm.inventory.named(alarm, to, identifier) ?? []);
  const actual = namesake?.cloudName.text;
  value.mishandled(
    !database && actual && silentAlarm(
      "that is the Kubernetes object's name, and CloudWatch needs the RDS identifier",
      `use "${actual}"`,
    ),
  );

  const metric = alarm.setting('metricName');
  const [lacking, instead] = [RDS_METRICS, AURORA_METRICS].map((metrics) => metrics[AlarmMetric.FREE_STORAGE].metricName);
  metric.mishandled(
    database &&
    engineOf(database).isAurora &&
    metric.text === lacking &&
    silentAlarm('Aurora does not report this metric', `use "${instead}"`),
  );
}

function checkAlarm(alarm: Subject): void {
  const namespace = alarm.setting('namespace');
  const dimensions = dimensionsOf(alarm);
  const isOfDatabase = dimensions.some(({ name = '' }) => Object.hasOwn(DIMENSIONS, name));
  namespace.mishandled(
    namespace.text &&
    isOfDatabase &&
    namespace.text.toUpperCase().endsWith('RDS') &&
    namespace.text !== NAMESPACE &&
    silentAlarm('RDS reports no metrics in this namespace', `use "${NAMESPACE}"`),
  );
  if (namespace.text !== NAMESPACE) {
    return;
  }
  const metric = alarm.setting('metricName');
  metric.mishandled(misspelt(metric.text, METRICS, 'metric'));
  for (const { name = '', nameField, value } of dimensions) {
    nameField.mishandled(misspelt(name, Object.keys(DIMENSIONS), 'dimension'));
    if (Object.hasOwn(DIMENSIONS, name)) {
      checkWatched(alarm, DIMENSIONS[name as keyof typeof DIMENSIONS], value);
    }
  }
  const actions = alarm.setting('alarmActions', 'alarmActionsRefs', 'alarmActionsSelector');
  actions.each().forEach((action) => checkArnRegion(alarm, action, 'topic'));
  actions.refused(
    actions.each().length > MAX_ACTIONS && {
      id: 'out-of-range',
      reason: 'the alarm has too many actions',
      fix: `list at most ${MAX_ACTIONS}`,
    },
  );
  actions.unsafe(actions.each().length === 0 && UNHEARD_ALARM);
}

function checkSnapshot(snapshot: Subject): void {
  const { manifest, info, cloudName, kind } = snapshot;
  if (snapshot.isNew) {
    cloudName.refusedAsName(SNAPSHOT_NAME, 'RDS');
  }
  const database = kind.includes('Cluster') ? undefined : databaseNamedBy(snapshot, 'Instance', 'dbInstanceIdentifier');
  snapshot
    .setting('dbInstanceIdentifier')
    .refused(
      database &&
      engineOf(database).isAurora &&
      conflict('Aurora has snapshots of a whole cluster only', 'use the kind for a cluster snapshot'),
    );
  const policy = snapshot.root.at(info?.retainedWhen?.path ?? []);
  policy.unsafe(
    info &&
    !isRetained(manifest, info) && {
      id: 'deleted-with-object',
      reason: 'the snapshot is deleted with its object, for example when the object is removed from Git',
      fix:
          info.retainedWhen && 'equals' in info.retainedWhen
            ? `set it to ${info.retainedWhen.equals}`
            : 'list the policies without Delete',
    },
  );
}

export const DAY_TWO_RULES: readonly CheckRule[] = [
  forKinds(['MetricAlarm'], checkAlarm),
  forKinds(['DBSnapshot', 'DBClusterSnapshot', 'Snapshot', 'ClusterSnapshot'], checkSnapshot),
];
