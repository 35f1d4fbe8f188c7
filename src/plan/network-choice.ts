import { ec2Id } from './aws/formats';
import { checkCidr } from './cidr';
import { PROJECT } from './cloud';
import { Fields, isRecord } from './fields';
import { NAME } from './names';
import { ExistingGcpNetwork, ExistingVpc, NetworkPlan, Owner, Provider } from './types';
import { AwsNetworkAttributes, GcpNetworkAttributes, INetwork } from '../options/network';
import { RemovalPolicy } from '../options/removal-policy';

/** What `Network.fromAws` and `Network.fromGcp` return. The database that uses it checks the attributes. */
export class ForeignNetwork implements INetwork {
  public readonly cidr?: string;

  constructor(
    public readonly provider: Provider,
    public readonly attributes: unknown,
  ) {
    this.cidr = isRecord(attributes) && typeof attributes.cidr === 'string' ? attributes.cidr : undefined;
  }
}

type Holder = Fields<{ network?: INetwork }>;

/** Whether the value is a `Network` construct. */
export function isManaged(network: unknown): network is { readonly _plan: NetworkPlan } {
  return isRecord(network) && isRecord(network._plan) && network._plan.kind === 'managed';
}

function checkShared(fields: Holder, network: NetworkPlan, owner: Owner): NetworkPlan {
  const prop = fields.prop('network');
  // A Google Cloud network is global.
  const differences = owner.cloud.provider === 'aws' ? (['backend', 'region'] as const) : (['backend', 'project'] as const);
  const differing = differences.find((key) => network.cloud[key] !== owner.cloud[key]);
  if (differing) {
    const what = differing === 'backend' ? 'cloud or controller' : differing;
    fields.problems.describe(
      prop,
      `"${network.name}", in another ${what}`,
      'give the network and the database the same cloud',
    );
  } else if (owner.removal === RemovalPolicy.RETAIN && network.removal !== RemovalPolicy.RETAIN) {
    const fix = "a retained database needs its network; retain the network too, or change the database's removalPolicy";
    fields.problems.describe(prop, `"${network.name}", which is destroyed on removal`, fix);
  } else if (network.namespace === undefined && owner.namespace !== undefined) {
    fields.problems.describe(
      prop,
      `"${network.name}", which has no namespace`,
      'give it one, so that the database can refer to it',
    );
  }
  return network;
}

function readChoice<Existing>(
  fields: Holder,
  owner: Owner,
  readExisting: (attributes: unknown) => Existing,
): NetworkPlan | Existing | undefined {
  const network = fields.raw('network');
  if (network === undefined) {
    return undefined;
  }
  if (isManaged(network)) {
    return checkShared(fields, network._plan, owner);
  }
  if (network instanceof ForeignNetwork && network.provider === owner.cloud.provider) {
    return readExisting(network.attributes);
  }
  const factory =
    owner.cloud.provider === 'aws' ? 'Network.fromAws({ vpcId, subnetIds, cidr })' : 'Network.fromGcp({ name })';
  return fields.reject('network', `on this cloud use new Network(...) or ${factory}`);
}

/** The network that an AWS database was given, if any. */
export function readAwsNetwork(fields: Holder, owner: Owner): NetworkPlan | ExistingVpc | undefined {
  return readChoice(fields, owner, (attributes): ExistingVpc => {
    const keys = { vpcId: true, subnetIds: true, cidr: true } as const;
    const vpc = new Fields<AwsNetworkAttributes>(attributes, keys, fields.problems, fields.prop('network'));
    const subnetIds = vpc.strings('subnetIds', ec2Id('subnet')) ?? [];
    const given = vpc.raw('subnetIds');
    if (!Array.isArray(given) || given.length < 2 || given.length > 20) {
      vpc.reject('subnetIds', 'RDS needs 2 to 20 subnets, in at least two zones');
    }
    return {
      kind: 'existing',
      vpcId: vpc.requiredString('vpcId', ec2Id('vpc')) ?? '',
      subnetIds,
      cidr: vpc.has('cidr') ? (checkCidr(fields.problems, vpc.prop('cidr'), vpc.raw('cidr')) ?? '') : undefined,
    };
  });
}

/** The network that a Google Cloud database was given, if any. */
export function readGcpNetwork(fields: Holder, owner: Owner): NetworkPlan | ExistingGcpNetwork | undefined {
  return readChoice(fields, owner, (attributes): ExistingGcpNetwork => {
    const network = new Fields<GcpNetworkAttributes>(
      attributes,
      { name: true, project: true },
      fields.problems,
      fields.prop('network'),
    );
    if (owner.cloud.project === undefined) {
      network.require('project', 'Cloud SQL refers to a network by its project; give one here or to Cloud.gcp');
    }
    const project = network.string('project', PROJECT) ?? owner.cloud.project;
    return { kind: 'existing', id: `projects/${project}/global/networks/${network.requiredString('name', NAME)}` };
  });
}
