import type { BackendDayTwo } from './day-two';
import { IdentityBackend } from './identity-backend';
import { BackendInstaller } from './installation';
import type { KeySource } from './key-source';
import { KindInfo } from './kind';
import { Pruning } from './pruning';
import { Upkeep } from './upkeep';
import { DatabasePlan, NetworkPlan } from '../plan/types';
import { DatabaseProps } from '../props/database';
import { NetworkProps } from '../props/network';
import { Fields } from '../../util/fields';
import { Resource, StringMap } from '../../util/manifest';
import { ChartContext } from '../../util/names';
import { Path } from '../../util/paths';
import { Opaque } from '../../util/placeholder';

/** The key of the resource that holds the data: the instance, or an Aurora cluster. */
export const INSTANCE = 'instance';

/** The key of a read replica, or of an Aurora cluster's reader. */
export function replicaKey(index: number): string {
  return `replica-${index + 1}`;
}

/** What must be known of a backend to fill the connection Secret. */
export interface ConnectionSource {
  /** The resources that must be ready before a client can log in. They include every one named below. */
  readonly waitFor: readonly string[];
  /** With `constants`, at least `host`; also `port` and `username` where the plan may lack them, `reader-host` and `ca.crt`. */
  readonly keys: Readonly<Record<string, KeySource>>;
  /** Keys that are known at synthesis, beyond those that every plan has. */
  readonly constants?: StringMap;
  /** Whether the database may be listening on another port than the plan's. The Secret then takes `port` from `keys`. */
  readonly portMayLag?: boolean;
  /** Whether the controller sets the port only at creation. The cluster then refuses a change. */
  readonly portIsFixed?: boolean;
  readonly password: {
    /** The resource that the password is set through. */
    readonly resource: string;
    /** A field that names the Secret key in use, bare or as `<namespace>/<secret>.<key>`. */
    readonly keyInUse: Path;
    /** The field that names the key that is asked for. With it, `keyInUse` shows that the controller has sent the password. */
    readonly keyAskedFor?: Path;
    /** A field that is set while the cloud has the password and has not put it in force yet. */
    readonly pending?: Path;
    /** Whether the controller applies a new password under the same key. If not, it does so once `keyInUse` is removed. */
    readonly followsSecret: boolean;
    /**
     * Whether the controller reads a generated password from `password`, whatever the generation. For one that
     * would take a key that is not there yet for an empty password.
     */
    readonly stableKey?: boolean;
    /** A field that holds the Secret's resourceVersion, in quotes, once the controller has sent that version's password. */
    readonly versionInUse?: Path;
    /**
     * Whether the first password may never reach the database, as in a restore. A second one is then made once all is ready,
     * and clients get only that. A Secret that was complete before keeps its password.
     */
    readonly twice?: boolean;
    /**
     * Where one of Crossplane's providers repeats the password that it has applied. Clients get a password only once it is
     * there. Until then it is stored as `asUnsent` writes it.
     */
    readonly echo?: KeySource;
  };
  /** The patches that its objects need from the writer. */
  readonly upkeep?: readonly Upkeep[];
  readonly pruning?: Pruning;
  /** How long a failure must last to count as final, given that the controller retries. */
  readonly patienceSeconds: number;
}

/** One controller: it turns plans into that controller's objects. Pure. */
export interface Backend<Plan extends DatabasePlan = DatabasePlan> {
  /** Every custom kind that it emits. */
  readonly kinds: readonly KindInfo[];
  /** Refuses what the controller cannot honour, and warns of what it honours only in part. */
  validate(plan: Plan, fields: Fields<DatabaseProps>, chart: ChartContext): void;
  /** The same for a `Network`. */
  validateNetwork?(plan: NetworkPlan, fields: Fields<NetworkProps>, chart: ChartContext): void;
  network?(plan: Opaque<NetworkPlan>): Resource[];
  /** The database without its network and Secret. */
  database(plan: Opaque<Plan>): Resource[];
  connection(plan: Opaque<Plan>): ConnectionSource;
  /**
   * Objects through which the controller itself writes to the connection Secret.
   *
   * @param keys the keys to write: from a resource, or a text known at synthesis
   */
  exporters?(plan: Opaque<Plan>, keys: Readonly<Record<string, KeySource | string>>): Resource[];
  /** Its alarms, snapshots and what `addReplica` needs. It has them if its cloud has. */
  readonly dayTwo?: BackendDayTwo<Plan>;
  /** What `WorkloadIdentity` needs of it. */
  readonly identity?: IdentityBackend;
  /** What `Controllers` needs of it. */
  readonly install?: BackendInstaller;
}

/** The namespace in a reference to a database's network: only a shared one may be in another. */
export function networkNamespace({ network, ownsNetwork }: Pick<DatabasePlan, 'network' | 'ownsNetwork'>): string | undefined {
  return network?.kind === 'managed' && !ownsNetwork ? network.namespace : undefined;
}
