import { LocalLocation } from './location';
import { serverFlags } from './parameters';
import { serverName } from './server-name';
import { DEFAULT_USERNAME } from '../../model/plan/credentials';
import { readMaxStorage } from '../../model/plan/max-storage';
import { DEFAULTS } from '../../model/plan/request';
import { PortableSettings } from '../../model/plan/settings';
import { DatabasePlan } from '../../model/plan/types';
import { DatabaseProps } from '../../model/props/database';
import { DatabaseSize } from '../../model/props/size';
import { Fields } from '../../util/fields';
import { ChartContext } from '../../util/names';
import { Claimable, Opaque } from '../../util/placeholder';

export const STORAGE_GIB = { min: 1, max: 65_536 } as const;

/** The memory of each size. It is a limit and not a request, so that production's size fits on a laptop. */
const MEMORY: Record<DatabaseSize, string> = {
  [DatabaseSize.MICRO]: '1Gi',
  [DatabaseSize.SMALL]: '4Gi',
  [DatabaseSize.MEDIUM]: '8Gi',
  [DatabaseSize.LARGE]: '16Gi',
  [DatabaseSize.XLARGE]: '32Gi',
};

/** A database in the cluster. Its `identifier` names the StatefulSet and the Service. */
export interface LocalPlan extends DatabasePlan {
  readonly cloud: LocalLocation;
  readonly username: string;
  readonly port: number;
  readonly version: Claimable<string>;
  readonly major: Claimable<string>;
  readonly memory: Claimable<string>;
  readonly flags: readonly string[];
}

export type OpaqueLocalPlan = Opaque<LocalPlan>;

/** Refuses what would change the data or the login. What only describes a cloud's hosting is not read. */
function refuseUnsupported({ publicAccessFrom }: PortableSettings, fields: Fields<DatabaseProps>): void {
  fields.refuse('source', 'a local database always starts empty; leave it out on Cloud.local(), and use copyFrom or addSeed');
  if (fields.raw('iamAuthentication') === true) {
    fields.reject('iamAuthentication', 'a local database has no IAM authentication; leave it out on Cloud.local()');
  }
  if (publicAccessFrom.length > 0) {
    fields.reject(
      'publicAccessFrom',
      'a local database has no public address; leave it out on Cloud.local(), and use the connect command',
    );
  }
  for (const [key, method] of [['additionalDatabases', 'addDatabase'], ['additionalUsers', 'addUser']] as const) {
    if (fields.list(key, (item) => item)?.length) {
      fields.problems.describe(key, 'set', `only Cloud SQL has an API for this; use ${method}`);
    }
  }
}

/** Finishes the plan of a database in the cluster. */
export function finishPlan(settings: PortableSettings, fields: Fields<DatabaseProps>, chart: ChartContext): LocalPlan {
  const { common, engine } = settings;
  refuseUnsupported(settings, fields);
  const storageGiB = fields.gibibytes('storage', STORAGE_GIB.min, STORAGE_GIB.max) ?? DEFAULTS.storageGiB;
  // A local disk never grows, but a preview refuses what every cloud would.
  readMaxStorage(fields, { storageGiB, leastGiB: storageGiB + 1, mostGiB: STORAGE_GIB.max, byDefault: false });
  return {
    ...common,
    cloud: common.cloud as LocalLocation,
    identifier: serverName(common.name),
    username: common.username ?? DEFAULT_USERNAME,
    port: engine.port,
    // No image has the builds that are Amazon's own, such as 8.0.mysql_aurora.3.10.6.
    version: /^[\d.]+$/.test(engine.version) ? engine.version : engine.major,
    major: engine.major,
    memory: MEMORY[settings.size],
    flags: serverFlags(settings, fields, chart),
    storageGiB,
    iamAuthentication: false,
    ownsNetwork: false,
  };
}
