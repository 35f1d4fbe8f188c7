import { readCloud } from './cloud';
import { DATABASE_KEYS } from './database';
import { backendOf, cloudOf } from '../../clouds/registry';
import { siblingHints } from '../../model/plan/hints';
import { readTags } from '../../model/plan/tags';
import { NetworkPlan, Owner } from '../../model/plan/types';
import { NetworkProps } from '../../model/props/network';
import { RemovalPolicy } from '../../model/props/removal-policy';
import { Fields, Keys } from '../../util/fields';
import { ChartContext, named, readNamespacedName } from '../../util/names';
import { Problems } from '../../util/problems';

const KEYS: Keys<NetworkProps> = {
  cloud: true,
  name: true,
  namespace: true,
  cidr: true,
  zones: true,
  internetGateway: true,
  peerings: true,
  adopt: true,
  removalPolicy: true,
  tags: true,
};

function networkHints(key: string): string | undefined {
  const siblings = { Database: Object.keys(DATABASE_KEYS), 'Network.fromAws': ['vpcId', 'subnetIds'] };
  const foreign = { cidr: /^(cidr_?block|ip_?addresses)$/i, zones: /^(azs|max_?azs|availability_?zones)$/i };
  const [ours] = Object.entries(foreign).find(([, theirs]) => theirs.test(key)) ?? [];
  return ours === undefined ? siblingHints(siblings)(key) : `use ${ours}`;
}

/** Plans a `Network`. The result counts only if no problem was recorded. */
export function planNetwork(props: unknown, chart: ChartContext, problems: Problems): NetworkPlan | undefined {
  const fields = new Fields<NetworkProps>(props, KEYS, problems, '', networkHints);
  const cloud = readCloud(fields, fields.has('zones'));
  const objectName = readNamespacedName(fields, chart);
  const removal = fields.member('removalPolicy', 'RemovalPolicy', RemovalPolicy) ?? RemovalPolicy.RETAIN;
  if (removal === RemovalPolicy.SNAPSHOT) {
    fields.reject('removalPolicy', 'a network has no snapshot; use RemovalPolicy.RETAIN or RemovalPolicy.DESTROY');
  }
  if (!cloud) {
    return undefined;
  }
  const { networks, naming } = cloudOf(cloud);
  if (!networks) {
    return fields.reject('cloud', 'this cloud has no networks; create a Network only for AWS or Google Cloud');
  }
  const owner: Owner = { cloud, ownerKind: 'network', ...named(cloud, objectName), removal, tags: readTags(fields, naming) };
  const plan = networks.plan(owner, fields);
  backendOf(cloud).validateNetwork?.(plan, fields, chart);
  return plan;
}
