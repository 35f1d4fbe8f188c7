import { Construct } from 'constructs';
import { cloudResourceName, objectName, reserve } from './clashes';
import { checked, emit, limitsOf, siteOf } from './site';
import { backendNamed } from '../backends/registry';
import { AwsNetworkAttributes, GcpNetworkAttributes, INetwork, NetworkProps } from '../options/network';
import { planNetwork } from '../plan/network';
import { ForeignNetwork } from '../plan/network-choice';
import { NetworkPlan } from '../plan/types';

/** A private network for several databases to share. */
export class Network extends Construct implements INetwork {
  /** A VPC that someone else owns, Terraform perhaps. Nothing is emitted that would manage it. */
  public static fromAws(attributes: AwsNetworkAttributes): INetwork {
    return new ForeignNetwork('aws', attributes);
  }

  /** A VPC network that someone else owns, Terraform perhaps. Nothing is emitted that would manage it. */
  public static fromGcp(attributes: GcpNetworkAttributes): INetwork {
    return new ForeignNetwork('gcp', attributes);
  }

  /** The name of its objects. */
  public readonly name: string;

  public readonly cidr?: string;

  /** @internal */
  public readonly _plan: NetworkPlan;

  constructor(scope: Construct, id: string, props: NetworkProps) {
    super(scope, id);
    const plan = checked(this, (problems) => planNetwork(props, siteOf(this), limitsOf, problems));
    const resources = backendNamed(plan.cloud.backend).network(plan);
    reserve(this, [
      ...resources.map(({ manifest }) => objectName(manifest)),
      cloudResourceName(plan.cloud, 'network', plan.cloudName, 'give one of them another name, namespace or environment'),
    ]);
    emit(this, resources, 'network');

    this.name = plan.name;
    this.cidr = plan.cidr;
    this._plan = plan;
  }
}
