import { readCloud } from './cloud';
import { readVerification } from './verification';
import { backendOf } from '../../clouds/registry';
import { CloudDayTwo, ReplicaPlan } from '../../model/cloud/day-two';
import { readEngine } from '../../model/plan/engine';
import { companion } from '../../model/plan/settings';
import { CloudPlan, DatabasePlan, Verification } from '../../model/plan/types';
import { Cloud } from '../../model/props/cloud';
import { Engine } from '../../model/props/engine';
import { RemovalPolicy } from '../../model/props/removal-policy';
import { ReplicaOptions } from '../../model/props/replica';
import { DatabaseSize } from '../../model/props/size';
import { Fields, Keys } from '../../util/fields';
import { Problems } from '../../util/problems';

const KEYS: Keys<ReplicaOptions> = {
  cloud: true,
  network: true,
  size: true,
  encryptionKey: true,
  removalPolicy: true,
  caBundle: true,
  aws: true,
  gcp: true,
};

/** The database that a replica follows. */
export interface Primary {
  readonly plan: DatabasePlan;
  readonly engine: Engine;
}

function readPlace(fields: Fields<ReplicaOptions>, home: CloudPlan): CloudPlan {
  const cloud = (fields.has('cloud') && readCloud(fields as Fields<{ cloud: Cloud }>)) || home;
  const differing = (['backend', 'environment', 'project', 'ignoreFieldDrift'] as const).find((key) => cloud[key] !== home[key]);
  if (differing) {
    const what = differing === 'backend' ? 'cloud or controller' : differing;
    fields.reject(
      'cloud',
      `its ${what} differs from the database's; use the same props as for the database's cloud, with another region`,
    );
  }
  return differing || cloud.region === home.region ? home : cloud;
}

function readRemoval(fields: Fields<ReplicaOptions>, { removal }: DatabasePlan, isRemote: boolean): RemovalPolicy {
  const given = fields.member('removalPolicy', 'RemovalPolicy', RemovalPolicy);
  if (given === RemovalPolicy.SNAPSHOT) {
    fields.reject('removalPolicy', 'a replica has no final snapshot; use RemovalPolicy.RETAIN or RemovalPolicy.DESTROY');
  } else if (given === RemovalPolicy.RETAIN && removal !== RemovalPolicy.RETAIN) {
    fields.reject(
      'removalPolicy',
      'the database is not retained, and a retained replica would block its deletion; remove it',
    );
  }
  return given ?? (isRemote && removal === RemovalPolicy.RETAIN ? RemovalPolicy.RETAIN : RemovalPolicy.DESTROY);
}

function readCa(fields: Fields<ReplicaOptions>, { verifyServer }: DatabasePlan, cloud: CloudPlan, isShared: boolean) {
  if (!verifyServer) {
    fields.refuse('caBundle', 'it has no effect while the database has verifyServer: false; remove one of the two');
  }
  const own: Verification | undefined = verifyServer && (!isShared || fields.has('caBundle'))
    ? readVerification(fields, cloud)
    : undefined;
  return { verifyServer: own ?? verifyServer, hasOwnCa: own !== undefined };
}

/** Plans an `addReplica`. The result counts only if no problem was recorded. */
export function planReplica(
  primary: Primary,
  name: string,
  options: unknown,
  dayTwo: CloudDayTwo,
  problems: Problems,
): ReplicaPlan & { readonly hasOwnCa: boolean } {
  const home = primary.plan;
  const fields = new Fields<ReplicaOptions>(options, KEYS, problems);
  const cloud = readPlace(fields, home.cloud);
  const isRemote = cloud !== home.cloud;
  const { verifyServer, hasOwnCa } = readCa(fields, home, cloud, dayTwo.sharesCa && !isRemote);
  const replica = { ...companion(home, name), added: { sourceRegion: isRemote ? home.cloud.region : undefined } };
  const start = { ...home, cloud, verifyServer, removal: readRemoval(fields, home, isRemote), replicas: [replica] };
  const request = {
    engine: readEngine(new Fields<{ engine: Engine }>({ engine: primary.engine }, { engine: true }, problems)),
    size: fields.member('size', 'DatabaseSize', DatabaseSize),
  };
  const planned = dayTwo.replica(start, request, fields);
  backendOf(cloud).dayTwo!.validateReplica?.(planned.plan, fields);
  return { ...planned, hasOwnCa };
}
