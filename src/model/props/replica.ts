import { AwsReplicaOptions } from './aws';
import { Cloud } from './cloud';
import { GcpReplicaOptions } from './gcp';
import { INetwork } from './network';
import { RemovalPolicy } from './removal-policy';
import { DatabaseSize } from './size';

/** Options of `addReplica`. All else follows the database: its version, storage, port, tags and users. */
export interface ReplicaOptions {
  /**
   * The same cloud as the database's, with the replica's region.
   *
   * @default - the database's region
   */
  readonly cloud?: Cloud;

  /**
   * Its VPC in another AWS region. A Google Cloud network spans all regions, so there the replica is in the database's network.
   *
   * @default - the database's; in another AWS region a private one of its own, which nothing else can reach
   */
  readonly network?: INetwork;

  /**
   * The size of the instance.
   *
   * @default - the database's instance class or tier
   */
  readonly size?: DatabaseSize;

  /**
   * A KMS key in the replica's region. A replica in another region needs one on AWS, and on Google Cloud if the database has one.
   *
   * @default - the database's key
   */
  readonly encryptionKey?: string;

  /**
   * What happens when you remove it from the program: `RETAIN` or `DESTROY`. A replica has no final snapshot.
   *
   * @default - `RETAIN` for a retained database's replica in another region, which may have been promoted; otherwise `DESTROY`
   */
  readonly removalPolicy?: RemovalPolicy;

  /**
   * The PEM text of the CA that signs its certificate.
   *
   * @default - as for the database: RDS's CA for the region, or the Cloud SQL replica's own CA
   */
  readonly caBundle?: string;

  /**
   * Settings that only AWS has.
   *
   * @default - see each setting
   */
  readonly aws?: AwsReplicaOptions;

  /**
   * Settings that only Google Cloud has.
   *
   * @default - see each setting
   */
  readonly gcp?: GcpReplicaOptions;
}
