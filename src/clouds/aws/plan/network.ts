import { ec2Id } from './formats';
import { AWS_REGIONS, defaultAwsZones, TWO_ZONE_REGION } from './regions';
import { ExistingVpc, PeeringPlan, SubnetPlan, VpcPlan } from './types';
import { AWS_GEOGRAPHY } from '../location';
import { readZones } from '../../../model/cloud/location';
import { DEFAULT_CIDR, managedNetwork, readNetworkChoice, readNetworkCidr } from '../../../model/plan/network-choice';
import { CloudPlan, Owner } from '../../../model/plan/types';
import { AwsNetworkAttributes } from '../../../model/props/aws';
import { INetwork, NetworkAdoption, NetworkProps, VpcPeering } from '../../../model/props/network';
import { checkCidr, overlap, prefixLength, split } from '../../../util/cidr';
import { copied, Fields } from '../../../util/fields';
import { Problems } from '../../../util/problems';

/** More than any region has zones. */
const MAX_SUBNETS = 26;

/** The ranges that subnets can have: a /24 each, or a quarter of a network that is too small for that. */
function rangesIn(cidr: string): string[] {
  const length = Math.max(24, prefixLength(cidr) + 2);
  return split(cidr, length, Math.min(MAX_SUBNETS, 2 ** (length - prefixLength(cidr))));
}

/** @param prop the prop that gave the zones */
function subnetsOf(problems: Problems, prop: string, cidr: string, cloud: CloudPlan, given = cloud.zones): SubnetPlan[] {
  const zones = given ?? (AWS_REGIONS.includes(cloud.region) ? defaultAwsZones(cloud.region) : []);
  if (zones.length === 0 && !given) {
    problems.add(prop, undefined, `the catalog does not know the zones of ${cloud.region}; list them in zones`);
  } else if (!given && cloud.region === TWO_ZONE_REGION) {
    const how = `give ${prop} as \`aws ec2 describe-availability-zones\` lists them`;
    problems.warn(
      'zones-vary',
      `the subnets are in ${zones.join(' and ')}, but many accounts have the zones a and c instead; ${how}`,
    );
  }
  const ranges = rangesIn(cidr);
  if (zones.length > ranges.length) {
    const fix = 'use fewer zones, or a Network whose cidr is a /21 or larger';
    problems.add(prop, zones, `${cidr} has room for ${ranges.length} subnets; ${fix}`);
  }
  return zones.map((zone, index) => ({ zone, cidr: ranges[index] }));
}

function readPeerings(fields: Fields<NetworkProps>, cidr: string): PeeringPlan[] {
  const earlier: PeeringPlan[] = [];
  fields.list('peerings', (item, prop) => {
    const peering = new Fields<VpcPeering>(item, { vpcId: true, cidr: true }, fields.problems, prop);
    const vpcId = peering.requiredString('vpcId', ec2Id('vpc'));
    const range = checkCidr(fields.problems, peering.prop('cidr'), peering.raw('cidr'));
    const clash = range && [cidr, ...earlier.map((other) => other.cidr)].find((other) => overlap(other, range));
    if (clash) {
      peering.reject('cidr', `it overlaps ${clash}, and peered VPCs must not overlap; change one of them`);
    } else if (earlier.some((other) => other.vpcId === vpcId)) {
      peering.reject('vpcId', 'list each VPC only once');
    } else if (vpcId && range) {
      earlier.push({ vpcId, cidr: range });
    }
  });
  return earlier;
}

/** Adds the ids of `adopt` to a network's parts. */
function adopted(fields: Fields<NetworkProps>, plan: VpcPlan): VpcPlan {
  const keys = { vpcId: true, subnetIds: true, routeTableId: true, internetGatewayId: true, peeringIds: true } as const;
  const adopt = fields.nested<NetworkAdoption>('adopt', keys);
  const idsFor = (key: 'subnetIds' | 'peeringIds', prefix: string, parts: readonly unknown[], part: string): string[] => {
    const ids = adopt.strings(key, ec2Id(prefix)) ?? [];
    if (ids.length !== parts.length) {
      adopt.reject(key, `give one id for each ${part}, ${parts.length} in all, in the same order`);
    }
    return ids;
  };
  const subnetIds = idsFor('subnetIds', 'subnet', plan.subnets, 'zone');
  const peeringIds = idsFor('peeringIds', 'pcx', plan.peerings, 'peering');
  if (!plan.internetGateway) {
    adopt.refuse('internetGatewayId', "set internetGateway: true as well, or the gateway's route would be deleted");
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

/** Plans a `Network` on AWS. */
export function planVpc(owner: Owner, fields: Fields<NetworkProps>): VpcPlan {
  const cidr = readNetworkCidr(fields, 16, 26);
  const plan: VpcPlan = {
    ...managedNetwork(owner, cidr),
    subnets: subnetsOf(fields.problems, 'zones', cidr, owner.cloud, readZones(fields, AWS_GEOGRAPHY, owner.cloud.region)),
    internetGateway: fields.boolean('internetGateway') ?? false,
    peerings: readPeerings(fields, cidr),
  };
  return fields.has('adopt') ? adopted(fields, plan) : plan;
}

/** The VPC of a database that was given none. */
export function ownVpc(owner: Owner, internetGateway: boolean, problems: Problems): VpcPlan {
  const subnets = subnetsOf(problems, 'cloud.zones', DEFAULT_CIDR, owner.cloud);
  return { subnets, internetGateway, peerings: [], ...managedNetwork(owner) };
}

/** The VPC that a database was given, if any. */
export function readVpc(
  fields: Fields<{ network?: INetwork }>,
  owner: Owner,
  needsSubnets: boolean,
): VpcPlan | ExistingVpc | undefined {
  return readNetworkChoice<VpcPlan, ExistingVpc>(fields, owner, {
    factory: 'Network.fromAws({ vpcId, subnetIds, cidr })',
    sharedWithin: 'region',
    readExisting(attributes) {
      const keys = { vpcId: true, subnetIds: true, cidr: true } as const;
      const vpc = new Fields<AwsNetworkAttributes>(attributes, keys, fields.problems, fields.prop('network'));
      const subnetIds = vpc.strings('subnetIds', copied(ec2Id('subnet'))) ?? [];
      const given = vpc.raw('subnetIds');
      if (needsSubnets && (!Array.isArray(given) || given.length < 2 || given.length > 20)) {
        vpc.reject('subnetIds', 'RDS needs 2 to 20 subnets, in at least two zones');
      }
      return {
        kind: 'existing',
        vpcId: vpc.requiredString('vpcId', copied(ec2Id('vpc'))) ?? '',
        subnetIds,
        cidr: vpc.has('cidr') ? (checkCidr(fields.problems, vpc.prop('cidr'), vpc.raw('cidr'), true) ?? '') : undefined,
      };
    },
  });
}
