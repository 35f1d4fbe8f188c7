/** What the clouds' planners share about networks. */
import { NetworkPlan, Owner } from './types';
import { INetwork, NetworkProps } from '../props/network';
import { RemovalPolicy } from '../props/removal-policy';
import { blockOf, checkCidr, prefixLength } from '../../util/cidr';
import { deepCopy } from '../../util/copy';
import { Fields, isRecord } from '../../util/fields';
import { Problems } from '../../util/problems';
import { brand, isInstance } from '../../util/slot';

export const DEFAULT_CIDR = '10.210.0.0/22';

/** The network that was made for a database, which other databases can share. */
export class OwnNetwork implements INetwork {
  public readonly cidr: string;

  constructor(public readonly _plan: NetworkPlan) {
    brand(this, 'ManagedNetwork');
    this.cidr = _plan.cidr;
  }
}

/** The plan of a `Network` or an `OwnNetwork`, and undefined for any other value. */
export function managedPlanOf(network: unknown): NetworkPlan | undefined {
  return isInstance<OwnNetwork>(network, 'ManagedNetwork') ? network._plan : undefined;
}

/** A network that someone else owns. The database that uses it checks the attributes. */
export class ExistingNetwork implements INetwork {
  public readonly cidr?: string;
  public readonly attributes: unknown;

  constructor(public readonly provider: string, attributes: unknown) {
    brand(this, 'ExistingNetwork');
    this.attributes = deepCopy(attributes);
    this.cidr = isRecord(attributes) && typeof attributes.cidr === 'string' ? attributes.cidr : undefined;
  }
}

export function managedNetwork(owner: Owner, cidr = DEFAULT_CIDR): NetworkPlan {
  const { cloud, ownerKind, name, namespace, cloudName, removal, tags } = owner;
  return { kind: 'managed', cloud, ownerKind, name, namespace, cloudName, removal, tags, cidr };
}

/** Reads a `Network`'s CIDR, whose prefix length must be within the cloud's bounds. */
export function readNetworkCidr(fields: Fields<NetworkProps>, minLength: number, maxLength: number): string {
  const cidr = fields.has('cidr') ? checkCidr(fields.problems, 'cidr', fields.raw('cidr')) : undefined;
  if (cidr === undefined) {
    return DEFAULT_CIDR;
  }
  if (prefixLength(cidr) < minLength || prefixLength(cidr) > maxLength) {
    fields.reject('cidr', `use a mask from /${minLength} to /${maxLength}`);
  } else if (['unspecified', 'loopback', 'linkLocal', 'multicast', 'broadcast'].includes(blockOf(cidr))) {
    fields.reject('cidr', `no network can use this reserved block; use a private CIDR such as "${DEFAULT_CIDR}"`);
  } else {
    return cidr;
  }
  return DEFAULT_CIDR;
}

/** @param factory the cloud's way to name an existing network */
export function warnUnreachable(problems: Problems, factory: string): void {
  problems.warn(
    'unreachable-network',
    `a database with no network gets a new private one that nothing else can reach; pass the cluster's network with ${factory}`,
  );
}

type Holder = Fields<{ network?: INetwork }>;

interface ChoiceRules<Existing> {
  /** How a user names an existing network, for messages. */
  readonly factory: string;
  /** What a database must have in common with a `Network`. */
  readonly sharedWithin: 'region' | 'project';
  readExisting(attributes: unknown): Existing;
}

function checkShared(fields: Holder, network: NetworkPlan, owner: Owner, sharedWithin: 'region' | 'project'): void {
  const refuse = (what: string, fix: string) => fields.problems.describe(
    fields.prop('network'),
    `"${network.name}", ${what}`,
    fix,
  );
  const differing = (['backend', sharedWithin] as const).find((key) => network.cloud[key] !== owner.cloud[key]);
  if (differing) {
    const what = differing === 'backend' ? 'cloud or controller' : differing;
    refuse(`in another ${what}`, 'give the network and the database the same cloud');
  } else if (owner.removal === RemovalPolicy.RETAIN && network.removal !== RemovalPolicy.RETAIN) {
    const fix = "a retained database needs its network; retain the network too, or change the database's removalPolicy";
    refuse('which is destroyed on removal', fix);
  } else if (network.namespace === undefined && owner.namespace !== undefined) {
    refuse('which has no namespace', 'give the network a namespace, so that the database can refer to it');
  }
}

/** The network that a database was given, if it is one of its own cloud. */
export function readNetworkChoice<Managed extends NetworkPlan, Existing>(
  fields: Holder,
  owner: Owner,
  { factory, sharedWithin, readExisting }: ChoiceRules<Existing>,
): Managed | Existing | undefined {
  const network = fields.raw('network');
  const managed = managedPlanOf(network);
  if (managed) {
    checkShared(fields, managed, owner, sharedWithin);
    return managed.cloud.provider === owner.cloud.provider ? managed as Managed : undefined;
  }
  if (isInstance<ExistingNetwork>(network, 'ExistingNetwork') && network.provider === owner.cloud.provider) {
    return readExisting(network.attributes);
  }
  fields.refuse('network', `on this cloud use new Network(...) or ${factory}`);
  return undefined;
}
