import { Cloud } from './cloud';
import { RemovalPolicy } from './removal-policy';

/** A network that databases can live in: a `Network`, or one from `Network.fromAws` or `Network.fromGcp`. */
export interface INetwork {
  /**
   * Its IPv4 CIDR.
   *
   * @default - unknown, for an existing network that was given none
   */
  readonly cidr?: string;
}

/** Another VPC in the same account and region, such as the cluster's. */
export interface VpcPeering {
  /** The other VPC's id. */
  readonly vpcId: string;

  /** The other VPC's CIDR. It is routed through the peering, and databases admit it by default. */
  readonly cidr: string;
}

/** The ids of the AWS resources of a retained `Network`, so that a new cluster can adopt them. */
export interface NetworkAdoption {
  /** The VPC's id. */
  readonly vpcId: string;

  /** One subnet for each of the network's zones, in their order. */
  readonly subnetIds: string[];

  /** The network's own route table. Never give one that is shared: ACK deletes the routes that it does not know. */
  readonly routeTableId: string;

  /**
   * The internet gateway's id.
   *
   * @default - none; required with `internetGateway`
   */
  readonly internetGatewayId?: string;

  /**
   * One peering connection for each of `peerings`, in their order.
   *
   * @default - none; required with `peerings`
   */
  readonly peeringIds?: string[];
}

/** Props of `Network`. */
export interface NetworkProps {
  /** Where the network lives. */
  readonly cloud: Cloud;

  /**
   * The name of its objects, and the start of its names in the cloud.
   *
   * @default - the construct's id as a DNS label
   */
  readonly name?: string;

  /**
   * The namespace of its objects.
   *
   * @default - the chart's
   */
  readonly namespace?: string;

  /**
   * The VPC's CIDR on AWS, or the IP range that is allocated to Cloud SQL on Google Cloud.
   *
   * @default '10.210.0.0/22'
   */
  readonly cidr?: string;

  /**
   * The zones that get a subnet, by their full names. Add new ones at the end: the order decides their CIDRs.
   *
   * @default - the cloud's zones
   */
  readonly zones?: string[];

  /**
   * Whether to route the subnets to the internet, which a public database needs. AWS only.
   *
   * @default false
   */
  readonly internetGateway?: boolean;

  /**
   * VPCs to peer with. Only this network gets routes, so add the return route to the other VPC yourself. AWS only.
   *
   * @default - none
   */
  readonly peerings?: VpcPeering[];

  /**
   * Adopts the resources of a retained `Network` instead of creating them. AWS only: on Google Cloud the same name is enough.
   *
   * @default - everything is created
   */
  readonly adopt?: NetworkAdoption;

  /**
   * `RETAIN` or `DESTROY`.
   *
   * @default RemovalPolicy.RETAIN
   */
  readonly removalPolicy?: RemovalPolicy;

  /**
   * Tags on AWS, labels on Google Cloud.
   *
   * @default - none
   */
  readonly tags?: { [key: string]: string };
}
