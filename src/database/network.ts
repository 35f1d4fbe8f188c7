import { Construct } from 'constructs';
import { cloudResourceName } from './plan/cloud';
import { planNetwork } from './plan/network';
import { networkResources } from './resources';
import { backendOf } from '../clouds/registry';
import { ExistingNetwork } from '../model/plan/network-choice';
import { NetworkPlan } from '../model/plan/types';
import { AwsNetworkAttributes } from '../model/props/aws';
import { GcpNetworkAttributes } from '../model/props/gcp';
import { INetwork, NetworkProps } from '../model/props/network';
import { chartContext, emit, planOrThrow } from '../util/constructs';
import { objectName, reserve } from '../util/reservations';
import { brand } from '../util/slot';

/**
 * A private network for several databases to share.
 *
 * @example
 * const shared = new Network(chart, 'data', { cloud, cidr: '10.210.0.0/22' });
 * new Database(chart, 'orders', { cloud, network: shared, engine: Engine.postgres('17') });
 */
export class Network extends Construct implements INetwork {
  /** Refers to an existing VPC, such as the cluster's. The library does not manage or change it. */
  public static fromAws(attributes: AwsNetworkAttributes): INetwork {
    return new ExistingNetwork('aws', attributes);
  }

  /** Refers to an existing VPC network, such as the cluster's. The library does not manage or change it. */
  public static fromGcp(attributes: GcpNetworkAttributes): INetwork {
    return new ExistingNetwork('gcp', attributes);
  }

  /** The name of its objects. */
  public readonly name: string;

  public readonly cidr?: string;

  /** @internal */
  public readonly _plan: NetworkPlan;

  constructor(scope: Construct, id: string, props: NetworkProps) {
    super(scope, id);
    const plan = planOrThrow(this, Network, (problems) => planNetwork(props, chartContext(this), problems));
    const resources = networkResources(plan, backendOf(plan.cloud));
    reserve(this, [
      ...resources.map(({ manifest }) => objectName(manifest)),
      cloudResourceName(plan.cloud, 'network', plan.cloudName, 'give one of them another name, namespace or environment'),
    ]);
    emit(this, resources, 'network');

    this.name = plan.name;
    this.cidr = plan.cidr;
    this._plan = plan;
    brand(this, 'ManagedNetwork');
  }
}
