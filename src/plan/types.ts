/**
 * What the backends are given: checked, finished values.
 *
 * In a Composition the fields marked "sentinel" hold placeholders. A backend may copy them, or join them
 * into a longer string, and must never branch or compute on them.
 */
import type { EngineName } from '../options/engine';
import type { PeerKind } from '../options/peer';
import type { RemovalPolicy } from '../options/removal-policy';

export type Provider = 'aws' | 'gcp';
export type BackendName = 'ack' | 'kcc' | 'crossplane-aws' | 'crossplane-gcp';
export type StringMap = Readonly<Record<string, string>>;

export interface CloudPlan {
  readonly provider: Provider;
  readonly backend: BackendName;
  readonly environment: string;
  readonly region: string;
  readonly project?: string;
  /** The zones that the user gave. */
  readonly zones?: readonly string[];
  readonly providerConfig: { readonly kind: 'ClusterProviderConfig' | 'ProviderConfig'; readonly name: string };
}

/** What every object of one database or network has in common. */
export interface Owner {
  readonly cloud: CloudPlan;
  /** What the objects are labelled as a part of. */
  readonly ownerKind: 'database' | 'network' | 'identity';
  /** Sentinel. */
  readonly name: string;
  /** Sentinel. */
  readonly namespace?: string;
  /** The hashed name of its resources in the cloud. Sentinel. */
  readonly cloudName: string;
  readonly removal: RemovalPolicy;
  readonly tags: StringMap;
}

export interface SubnetPlan {
  readonly zone: string;
  readonly cidr: string;
  /** The subnet to adopt. */
  readonly id?: string;
}

export interface PeeringPlan {
  readonly vpcId: string;
  readonly cidr: string;
  /** The peering connection to adopt. */
  readonly id?: string;
}

/** A network that we manage. On Google Cloud it has no subnets, gateway or peerings. */
export interface NetworkPlan extends Owner {
  readonly kind: 'managed';
  readonly cidr: string;
  readonly subnets: readonly SubnetPlan[];
  readonly internetGateway: boolean;
  readonly peerings: readonly PeeringPlan[];
  readonly adopt?: { readonly vpcId: string; readonly routeTableId: string; readonly internetGatewayId?: string };
}

export interface ExistingVpc {
  readonly kind: 'existing';
  readonly vpcId: string;
  readonly subnetIds: readonly string[];
  readonly cidr?: string;
}

export interface ExistingGcpNetwork {
  readonly kind: 'existing';
  /** `projects/<project>/global/networks/<name>` */
  readonly id: string;
}

/** The engine as its clients see it. */
export type Dialect = 'postgresql' | 'mysql' | 'mariadb';

/** The key of a Secret, in the database's namespace, that holds a password. */
export interface PasswordLocation {
  /** Sentinel. */
  readonly secretName: string;
  /** Sentinel. */
  readonly key: string;
}

export interface Replica {
  /** Its object's name. */
  readonly name: string;
  readonly identifier: string;
}

export type SourcePlan =
  | { readonly kind: 'snapshot'; readonly id: string }
  | { readonly kind: 'pointInTime'; readonly id: string; readonly time: string }
  | { readonly kind: 'existing'; readonly id: string };

/** What both clouds share. A setting that is undefined must not be emitted: an adopted database keeps its own. */
export interface CommonPlan extends Owner {
  /** Sentinel. */
  readonly identifier: string;
  readonly engine: EngineName;
  readonly dialect: Dialect;
  /** Sentinel. */
  readonly databaseName: string;
  /** Undefined on AWS with a source, which brings its own user. */
  readonly username?: string;
  readonly credentials: 'generated' | 'secret' | 'external-secrets';
  /** Where the controller reads the password. */
  readonly password: PasswordLocation;
  /** The connection Secret. Sentinel. */
  readonly secretName: string;
  /** False when the connection Secret is the user's own, which we add to and do not emit. */
  readonly ownsSecret: boolean;
  readonly writerImage: string;
  readonly source?: SourcePlan;
  readonly port?: number;
  /** Sentinel. Aurora has none, whatever this says. */
  readonly storageGiB: number;
  readonly maxStorageGiB?: number;
  readonly encryptionKey?: string;
  /** Read replicas, or an Aurora cluster's readers. */
  readonly replicas: readonly Replica[];
  /** Whether `network` belongs to this database, and is emitted with it. */
  readonly ownsNetwork: boolean;
}

export interface Ingress {
  readonly kind: PeerKind;
  readonly value: string;
}

export interface AwsPlan extends CommonPlan {
  readonly provider: 'aws';
  /** Undefined only for an adopted database. */
  readonly network?: NetworkPlan | ExistingVpc;
  /** Whether to make a subnet group. An adopted database stays in its own. */
  readonly subnetGroup: boolean;
  /** The security group to make. An adopted database may keep its own. */
  readonly securityGroup?: { readonly port: number; readonly ingress: readonly Ingress[] };
  /** The parameter group to make. `family` and `slug`, its form for names, are sentinels. */
  readonly parameterGroup?: { readonly family: string; readonly slug: string; readonly parameters: StringMap };
  /** RDS's name for the engine. */
  readonly rdsEngine: string;
  /** Sentinel. */
  readonly engineVersion: string;
  /** Sentinel. */
  readonly autoMinorVersionUpgrade: boolean;
  /** Sentinel. */
  readonly instanceClass: string;
  /** Sentinel. */
  readonly multiAz: boolean;
  /** Sentinel. */
  readonly backupRetentionDays: number;
  readonly storageType?: string;
  /** Sentinel. */
  readonly iops?: number;
  /** Sentinel. */
  readonly storageThroughput?: number;
  readonly storageEncrypted?: boolean;
  readonly publiclyAccessible?: boolean;
  readonly copyTagsToSnapshot?: boolean;
  readonly iamAuthentication?: boolean;
  readonly performanceInsights?: boolean;
  readonly performanceInsightsKey?: string;
  readonly logExports?: readonly string[];
  readonly monitoring?: { readonly roleArn: string; readonly intervalSeconds: number };
  readonly caCertificate?: string;
  readonly backupWindow?: string;
  readonly maintenanceWindow?: string;
  /** Set for Aurora. An adopted cluster keeps its instances, so it has no writer here. */
  readonly cluster?: {
    readonly writer?: Replica;
    readonly serverless?: { readonly minCapacity: number; readonly maxCapacity: number };
  };
}

export interface GcpPlan extends CommonPlan {
  readonly provider: 'gcp';
  readonly username: string;
  /** Undefined only for an adopted database that has no private address. */
  readonly network?: NetworkPlan | ExistingGcpNetwork;
  /** Sentinel. */
  readonly databaseVersion: string;
  /** Sentinel. */
  readonly tier: string;
  readonly edition: string;
  readonly diskType?: string;
  /** Sentinel. */
  readonly availabilityType: string;
  /** All but `startTime` are sentinels. Each engine has one of the two ways to recover to a point in time. */
  readonly backups: {
    readonly enabled: boolean;
    readonly retained: number;
    readonly logRetentionDays: number;
    readonly binaryLog?: boolean;
    readonly pointInTimeRecovery?: boolean;
    readonly startTime?: string;
  };
  /** Day 1 is Monday. */
  readonly maintenanceWindow?: { readonly day: number; readonly hour: number };
  readonly flags: readonly { readonly name: string; readonly value: string }[];
  readonly sslMode: string;
  readonly publicAddress: boolean;
  readonly authorizedNetworks: readonly string[];
  /** Which address the connection Secret holds. */
  readonly hostAddress: 'private' | 'public';
  readonly iamAuthentication: boolean;
  readonly queryInsights: boolean;
  readonly connectionPooling: boolean;
  /** MySQL's users have a host; PostgreSQL's must not. */
  readonly userHost?: string;
  /** `slug` is the SQL name in a form that fits an object's name. */
  readonly additionalDatabases: readonly { readonly name: string; readonly slug: string }[];
  readonly additionalUsers: readonly { readonly name: string; readonly slug: string; readonly password: PasswordLocation }[];
}

export type DatabasePlan = AwsPlan | GcpPlan;

/** What a backend may be unable to do. */
export type Feature =
  | 'finalSnapshot'
  | 'maxStorage'
  | 'adoption'
  | 'adoptedNetworkTags'
  | 'generatedPasswordOnExistingLogin'
  | 'clusterPasswordChange'
  | 'snapshotSource'
  | 'instancePointInTime'
  | 'auroraMajorVersion'
  | 'connectionPooling'
  | 'networkTeardownWithoutProject';

/** What the plan must know of a backend in order to refuse what it cannot honour. */
export interface Limits {
  /** For each missing feature, the reason and the way round. */
  readonly unsupported: Partial<Record<Feature, string>>;
  /** For each feature that works only in part, the warning. */
  readonly caveats?: Partial<Record<Feature, string>>;
  /** Whether the controller evaluates `${...}` in a value as an expression. */
  readonly interpolates?: boolean;
  /** Whether the controller removes the tags of an adopted database that its spec lacks. */
  readonly replacesTags?: boolean;
  /** Whether the controller copies an object's unprefixed labels to the cloud as they are. */
  readonly copiesLabels?: boolean;
  /** Whether the controller takes MySQL 8.0 and 8.4 for the same version while minor upgrades are automatic. */
  readonly comparesLeadingVersionOnly?: boolean;
}
