import { ec2Id } from './aws/formats';
import { defaultAwsZones, AWS_REGIONS } from './aws/regions';
import { blockOf, checkCidr, overlap, prefixLength, split } from './cidr';
import { readCloud, readZones } from './cloud';
import { Fields, Keys } from './fields';
import { named, readPlacement, Site } from './names';
import { Problems } from './problems';
import { readTags } from './tags';
import { BackendName, CloudPlan, Limits, NetworkPlan, Owner, PeeringPlan, SubnetPlan } from './types';
import { NetworkAdoption, NetworkProps, VpcPeering } from '../options/network';
import { RemovalPolicy } from '../options/removal-policy';

const DEFAULT_CIDR = '10.210.0.0/22';
const DEFAULT_RANGES = ['10.210.0.0/24', '10.210.1.0/24', '10.210.2.0/24', '10.210.3.0/24'];

/** Looks up what a backend cannot do. */
export type LimitsOf = (backend: BackendName) => Limits;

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

/** More than any region has zones. */
const MOST_SUBNETS = 26;

/** The ranges that subnets can have: a /24 each, or a quarter of a network that is too small for that. */
function rangesIn(cidr: string): string[] {
  const length = Math.max(24, prefixLength(cidr) + 2);
  return split(cidr, length, Math.min(MOST_SUBNETS, 2 ** (length - prefixLength(cidr))));
}

/** @param prop the prop that gave the zones */
function subnetsOf(problems: Problems, prop: string, cidr: string, cloud: CloudPlan, given = cloud.zones): SubnetPlan[] {
  if (cloud.provider !== 'aws') {
    return [];
  }
  const zones = given ?? (AWS_REGIONS.includes(cloud.region) ? defaultAwsZones(cloud.region) : []);
  const ranges = cidr === DEFAULT_CIDR ? DEFAULT_RANGES : rangesIn(cidr);
  if (zones.length > ranges.length) {
    const fix = 'use fewer zones, or a Network whose cidr is a /21 or larger';
    problems.add(prop, zones, `${cidr} has room for ${ranges.length} subnets; ${fix}`);
  }
  return zones.map((zone, index) => ({ zone, cidr: ranges[index] }));
}

/** The network of a database that was given none. */
export function ownNetwork(owner: Owner, internetGateway: boolean, problems: Problems): NetworkPlan {
  const { cloud, ownerKind, name, namespace, cloudName, removal, tags } = owner;
  const subnets = subnetsOf(problems, 'cloud.zones', DEFAULT_CIDR, cloud);
  const shape = { cidr: DEFAULT_CIDR, subnets, internetGateway, peerings: [] };
  return { kind: 'managed', cloud, ownerKind, name, namespace, cloudName, removal, tags, ...shape };
}

function readRange(fields: Fields<NetworkProps>, cloud: CloudPlan): string | undefined {
  const cidr = fields.has('cidr') ? checkCidr(fields.problems, 'cidr', fields.raw('cidr')) : undefined;
  if (cidr === undefined) {
    return undefined;
  }
  const [widest, narrowest] = cloud.provider === 'aws' ? [16, 26] : [8, 24];
  if (prefixLength(cidr) < widest || prefixLength(cidr) > narrowest) {
    return fields.reject('cidr', `use a mask from /${widest} to /${narrowest}`);
  }
  if (['unspecified', 'loopback', 'linkLocal', 'multicast', 'broadcast'].includes(blockOf(cidr))) {
    return fields.reject('cidr', `no network can use this reserved block; use a private range such as "${DEFAULT_CIDR}"`);
  }
  if (cloud.provider === 'gcp' && overlap(cidr, '172.17.0.0/16')) {
    return fields.reject('cidr', 'Cloud SQL keeps 172.17.0.0/16 for itself; use another range');
  }
  return cidr;
}

function readPeerings(fields: Fields<NetworkProps>, cidr: string): PeeringPlan[] {
  const earlier: PeeringPlan[] = [];
  fields.list('peerings', (item, prop) => {
    const peering = new Fields<VpcPeering>(item, { vpcId: true, cidr: true }, fields.problems, prop);
    const vpcId = peering.requiredString('vpcId', ec2Id('vpc'));
    const range = checkCidr(fields.problems, peering.prop('cidr'), peering.raw('cidr'));
    const clash = range && [cidr, ...earlier.map((other) => other.cidr)].find((other) => overlap(other, range));
    if (clash) {
      peering.reject('cidr', `it overlaps ${clash}, and peered ranges must not; change one of them`);
    } else if (earlier.some((other) => other.vpcId === vpcId)) {
      peering.reject('vpcId', 'list each VPC only once');
    } else if (vpcId && range) {
      earlier.push({ vpcId, cidr: range });
    }
  });
  return earlier;
}

/** Adds the ids of `adopt` to a network's parts. */
function adopted(fields: Fields<NetworkProps>, plan: NetworkPlan): NetworkPlan {
  const keys = { vpcId: true, subnetIds: true, routeTableId: true, internetGatewayId: true, peeringIds: true } as const;
  const adopt = fields.nested<NetworkAdoption>('adopt', keys);
  const idsFor = (key: 'subnetIds' | 'peeringIds', prefix: string, parts: readonly unknown[], part: string): string[] => {
    const ids = adopt.strings(key, ec2Id(prefix)) ?? [];
    if (ids.length !== parts.length) {
      adopt.reject(key, `give one id for each ${part}, ${parts.length} in all, in their order`);
    }
    return ids;
  };
  const subnetIds = idsFor('subnetIds', 'subnet', plan.subnets, 'zone');
  const peeringIds = idsFor('peeringIds', 'pcx', plan.peerings, 'peering');
  if (!plan.internetGateway) {
    adopt.refuse('internetGatewayId', 'set internetGateway: true as well, or its route would be deleted');
  }
  return {
    ...plan,
    subnets: plan.subnets.map((subnet, index) => ({ ...subnet, id: subnetIds[index] })),
    peerings: plan.peerings.map((peering, index) => ({ ...peering, id: peeringIds[index] })),
    adopt: {
      vpcId: adopt.requiredString('vpcId', ec2Id('vpc')) ?? '',
      routeTableId: adopt.requiredString('routeTableId', ec2Id('rtb')) ?? '',
      internetGatewayId: plan.internetGateway ? adopt.requiredString('internetGatewayId', ec2Id('igw')) : undefined,
    },
  };
}

/** Plans a `Network`. The result counts only if no problem was recorded. */
export function planNetwork(props: unknown, site: Site, limitsOf: LimitsOf, problems: Problems): NetworkPlan | undefined {
  const fields = new Fields<NetworkProps>(props, KEYS, problems);
  const cloud = readCloud(fields, fields.has('zones'));
  const placement = readPlacement(fields, site);
  const removal = fields.member('removalPolicy', 'RemovalPolicy', RemovalPolicy) ?? RemovalPolicy.RETAIN;
  if (removal === RemovalPolicy.SNAPSHOT) {
    fields.reject('removalPolicy', 'a network has no snapshot; use RemovalPolicy.RETAIN or RemovalPolicy.DESTROY');
  }
  if (!cloud) {
    return undefined;
  }

  const cidr = readRange(fields, cloud) ?? DEFAULT_CIDR;
  const subnets = subnetsOf(problems, 'zones', cidr, cloud, readZones(fields, cloud));
  const plan: NetworkPlan = {
    kind: 'managed',
    cloud,
    ownerKind: 'network',
    ...named(cloud, placement),
    removal,
    tags: readTags(fields, cloud.provider, site, limitsOf(cloud.backend)),
    cidr,
    subnets,
    internetGateway: fields.boolean('internetGateway') ?? false,
    peerings: cloud.provider === 'aws' ? readPeerings(fields, cidr) : [],
  };
  const untaggable = limitsOf(cloud.backend).unsupported.adoptedNetworkTags;
  if (untaggable !== undefined && fields.has('adopt')) {
    fields.refuse('tags', untaggable);
  }
  if (cloud.provider === 'aws') {
    return fields.has('adopt') ? adopted(fields, plan) : plan;
  }

  if (plan.internetGateway) {
    fields.reject('internetGateway', 'Cloud SQL needs none; remove it and give the database publicAccessFrom');
  }
  if (fields.list('peerings', (item) => item)?.length) {
    fields.reject(
      'peerings',
      'peering is not transitive on Google Cloud, so a peered cluster would not reach Cloud SQL; ' +
      "put the database in the cluster's network with Network.fromGcp",
    );
  }
  fields.refuse(
    'adopt',
    'on Google Cloud a network of the same name is taken over without ids; remove it, or use Network.fromGcp',
  );
  return plan;
}
