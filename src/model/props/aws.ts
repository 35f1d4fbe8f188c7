import type { Duration } from 'cdk8s';
import { CloudProps } from './location';
import { Peer } from './peer';

/** A kind of RDS volume. */
export enum AwsStorageType {
  /** General purpose SSD, whose IOPS and throughput can be set at 400 GiB or more. */
  GP3 = 'gp3',
  /** The older general purpose SSD. */
  GP2 = 'gp2',
  /** Provisioned IOPS SSD. */
  IO1 = 'io1',
  /** Provisioned IOPS SSD, Block Express. */
  IO2 = 'io2',
}

/** The range in which Aurora Serverless v2 scales, in capacity units, in steps of 0.5. */
export interface ServerlessCapacity {
  /** The lowest capacity. 0 lets an idle database pause. */
  readonly minCapacity: number;

  /** The highest capacity, from 1 to 256. */
  readonly maxCapacity: number;
}

/** Where RDS keeps a second copy of the automated backups. */
export interface BackupCopy {
  /** The region for the copies, which must not be the database's own. */
  readonly region: string;

  /**
   * The ARN of a KMS key in that region.
   *
   * @default - none; required unless the database is unencrypted
   */
  readonly encryptionKey?: string;

  /**
   * How long the copies are kept, in whole days. It cannot change later.
   *
   * @default Duration.days(7)
   */
  readonly retention?: Duration;
}

/** Settings that only AWS has. They are not read on Google Cloud. */
export interface AwsOptions {
  /**
   * The instance class, such as `db.m5.large`. It overrides `size`.
   *
   * @default - follows `size`
   */
  readonly instanceClass?: string;

  /**
   * The kind of volume.
   *
   * @default AwsStorageType.GP3
   */
  readonly storageType?: AwsStorageType;

  /**
   * Provisioned IOPS: required on io1 and io2, and allowed on gp3 from 400 GiB.
   *
   * @default - the volume's baseline
   */
  readonly iops?: number;

  /**
   * Throughput in MiB/s, on gp3 from 400 GiB.
   *
   * @default - the volume's baseline
   */
  readonly storageThroughput?: number;

  /**
   * Who may connect, in place of the VPC's CIDR.
   *
   * @default - the CIDRs of the VPC and of its peerings
   */
  readonly allowFrom?: Peer[];

  /**
   * The port. ACK cannot change it once the instance exists.
   *
   * @default - 5432 for PostgreSQL, 3306 for MySQL and MariaDB
   */
  readonly port?: number;

  /**
   * The ARN of an IAM role for Enhanced Monitoring. Setting it turns Enhanced Monitoring on, at an interval of a minute.
   *
   * @default - Enhanced Monitoring is off
   */
  readonly monitoringRoleArn?: string;

  /**
   * Runs an Aurora cluster's instances as Serverless v2. It overrides `size`.
   *
   * @default - provisioned instances
   */
  readonly serverless?: ServerlessCapacity;

  /**
   * Engine settings for RDS alone. They are merged into `parameters`, and override those of the same name.
   *
   * @default - none
   */
  readonly parameters?: { [name: string]: string };

  /**
   * The name of an existing parameter group, or on Aurora of a cluster parameter group.
   *
   * The library never changes this group, so make sure that it requires TLS.
   *
   * @default - a group of the database's own, which requires TLS and holds `parameters`
   */
  readonly parameterGroupName?: string;

  /**
   * The name of an existing subnet group. It cannot change later.
   *
   * Pass its VPC with `Network.fromAws`, whose `subnetIds` may then be empty.
   *
   * @default - a group of the database's own, with the network's subnets
   */
  readonly subnetGroupName?: string;

  /**
   * The zone of the instance, or of an Aurora cluster's first one. It cannot change later.
   *
   * It cannot be set on an offering, or on an instance with `highAvailability`.
   *
   * @default - RDS chooses
   */
  readonly availabilityZone?: string;

  /**
   * Whether a change such as a new instance class starts at once, instead of waiting for the maintenance window.
   *
   * Only Crossplane's provider supports `false`.
   *
   * @default true
   */
  readonly applyImmediately?: boolean;

  /**
   * Copies the automated backups to another region, for a point-in-time restore there. Not supported on ACK or Aurora.
   *
   * Give `Controllers` `backupCopies: true`, and `bootstrap` the flag `--backup-copies`.
   *
   * @default - the backups stay in the database's region
   */
  readonly backupCopy?: BackupCopy;
}

/** The controller that manages AWS resources. */
export enum AwsController {
  /** AWS Controllers for Kubernetes: its ec2 and rds controllers. */
  ACK = 'ack',
  /** Crossplane's provider-upjet-aws, through its namespaced resources. */
  CROSSPLANE = 'crossplane-aws',
}

/** Props of `Cloud.aws`. */
export interface AwsCloudProps extends CloudProps {
  /**
   * The controller that runs in the cluster.
   *
   * @default AwsController.ACK
   */
  readonly controller?: AwsController;

  /**
   * Whether ACK's rds controller runs with its alpha feature gate `IgnoreFieldDrift`, which `Controllers` then turns on.
   *
   * With the gate, ACK ignores the fields that RDS changes by itself, such as the size of a disk that has grown. With `false`
   * there is no storage autoscaling, and ACK cannot apply some edits. Only for `AwsController.ACK`.
   *
   * @default true
   */
  readonly ignoreFieldDrift?: boolean;
}

/** An existing VPC, which this library does not manage. */
export interface AwsNetworkAttributes {
  /** The VPC's id. */
  readonly vpcId: string;

  /** The subnets for databases, in at least two zones. */
  readonly subnetIds: string[];

  /**
   * The VPC's CIDR, which databases admit by default.
   *
   * @default - none, so each database needs `aws.allowFrom`
   */
  readonly cidr?: string;
}

/** Identifies the IAM roles that `bootstrap aws --oidc-issuer` created for the controllers. */
export interface IrsaOptions {
  /** The twelve digits of the AWS account. */
  readonly account: string;

  /** The cluster's name, as given to `bootstrap aws --cluster`. */
  readonly cluster: string;
}

/** A replica's settings that only AWS has. They are not read on Google Cloud. */
export interface AwsReplicaOptions {
  /**
   * The instance class, such as `db.m5.large`. It overrides `size`.
   *
   * @default - follows `size`
   */
  readonly instanceClass?: string;

  /**
   * Who may connect to a replica in another region. One in the same region shares the database's security group.
   *
   * @default - the CIDRs of the replica's VPC and of its peerings
   */
  readonly allowFrom?: Peer[];

  /**
   * The twelve digits of the database's AWS account. A replica in another region names its source by the ARN.
   *
   * @default - the account in `encryptionKey`
   */
  readonly account?: string;

  /**
   * Whether a replica in another region is put into its own parameter group. Only ACK needs this option.
   *
   * ACK can create a PostgreSQL or MariaDB replica only in RDS's default group. So first deploy with `false`, and once the
   * replica exists, deploy with `true` and reboot it.
   *
   * @default - true on MySQL. Otherwise it is required, unless the default group requires TLS and there are no `parameters`.
   */
  readonly attachParameterGroup?: boolean;
}
