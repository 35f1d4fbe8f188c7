import { Construct } from 'constructs';
import { addChild } from './child';
import { allClouds, backendOf, cloudOf } from '../../clouds/registry';
import {
  ALARM_KEYS, AlarmSettings, alarmsOf, CloudAlarms, planAlarms, readAlarmSettings, targetsIn, WatchedInstance,
} from '../../model/plan/alarms';
import { DatabasePlan } from '../../model/plan/types';
import { AlarmOptions } from '../../model/props/alarms';
import { IDatabase } from '../../model/props/bindable';
import { emit, planOrThrow } from '../../util/constructs';
import { deepCopy } from '../../util/copy';
import { Fields, Format } from '../../util/fields';
import { Resource } from '../../util/manifest';
import { opaque } from '../../util/placeholder';
import { Problems, show } from '../../util/problems';
import { isAttached, objectName, reserve } from '../../util/reservations';

/** Instances of one size and region, and the construct that holds their alarms. */
export interface Watched {
  readonly scope: Construct;
  readonly plan: DatabasePlan;
  readonly instances: readonly WatchedInstance[];
}

/** What a database keeps so that its alarms cover its replicas, whichever is added first. */
export interface AlarmState {
  options?: AlarmOptions;
  readonly replicas: Watched[];
}

/** A `Database`, as its alarms and replicas see it. */
export type WatchedDatabase = Construct & IDatabase & { readonly _plan: DatabasePlan; readonly _alarms: AlarmState };

function alarmResources(
  { plan, instances }: Omit<Watched, 'scope'>,
  home: DatabasePlan,
  cloud: CloudAlarms,
  fields: Fields<AlarmOptions>,
): Resource[] {
  const alarms = alarmsOf(planAlarms(plan, readAlarmSettings(fields, cloud), cloud, fields, home.cloud.region), instances);
  return backendOf(plan.cloud).dayTwo!.alarms(opaque(plan), alarms);
}

/** The alarms of a new replica, if its database has any. */
export function replicaAlarms(database: WatchedDatabase, replica: Omit<Watched, 'scope'>, problems: Problems): Resource[] {
  const [options, home] = [database._alarms.options, database._plan];
  const fields = new Fields<AlarmOptions>(options, ALARM_KEYS, problems, 'addAlarms');
  return options ? alarmResources(replica, home, cloudOf(home.cloud).dayTwo!.alarms, fields) : [];
}

export function replicasOf(database: WatchedDatabase): Watched[] {
  return database._alarms.replicas.filter(({ scope }) => isAttached(scope));
}

/** Known only at synthesis, since a replica may yet be added in a target's region. */
function unreachedTargets(database: WatchedDatabase, settings: AlarmSettings, cloud: CloudAlarms): string[] {
  const home = database._plan.cloud.region;
  const regions = [home, ...replicasOf(database).map(({ plan }) => plan.cloud.region)];
  const reached = regions.flatMap((region) => targetsIn(region, home, settings, cloud));
  return settings.notify
    .filter((target) => !reached.includes(target))
    .map((target) => `notify has ${show(target)}: no instance is in that region, so no alarm can notify it; remove it`);
}

/** What the alarms of any cloud can notify. */
function anyTarget(): Format {
  const targets = allClouds().flatMap(({ dayTwo }) => dayTwo?.alarms.target ?? []);
  const pattern = new RegExp(targets.map((target) => target.pattern.source).join('|'));
  return { pattern, fix: targets.map(({ fix }) => fix).join(', or ') };
}

/** Adds the alarms of a database and of the replicas that it has so far. A cloud without alarms gets none. */
export function addAlarms(database: WatchedDatabase, options: AlarmOptions): void {
  const plan = database._plan;
  const cloud = cloudOf(plan.cloud).dayTwo?.alarms;
  addChild(database, 'alarms', 'the database already has alarms: call addAlarms once, with all the options', (id) => {
    const scope = new Construct(database, id);
    if (!cloud) {
      // A preview refuses what production would.
      const check = (problems: Problems) => readAlarmSettings(new Fields(options, ALARM_KEYS, problems), { target: anyTarget() });
      planOrThrow(scope, Construct, check);
      return;
    }
    const { settings, groups } = planOrThrow(scope, Construct, (problems) => {
      const fields = new Fields<AlarmOptions>(options, ALARM_KEYS, problems);
      const watched = [{ scope, plan, instances: cloud.instances(plan) }, ...replicasOf(database)];
      return {
        settings: readAlarmSettings(fields, cloud),
        groups: watched.map((each) => ({ holder: each.scope, resources: alarmResources(each, plan, cloud, fields) })),
      };
    });
    reserve(scope, groups.flatMap(({ resources }) => resources.map(({ manifest }) => objectName(manifest))));
    groups.forEach(({ holder, resources }) => emit(holder, resources, ''));
    database._alarms.options = deepCopy(options);
    scope.node.addValidation({ validate: () => unreachedTargets(database, settings, cloud) });
  });
}
