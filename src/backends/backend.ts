import { KindInfo } from './kind';
import { Path } from '../health/rule';
import { Manifest } from '../plan/metadata';
import { DatabasePlan, Limits, NetworkPlan } from '../plan/types';

/** One object of a database or network. */
export interface Resource {
  /**
   * Its child id and its name in a Composition, unique among a database's and its network's resources.
   * Changing a released key deletes the object from every claim.
   */
  readonly key: string;
  readonly manifest: Manifest;
  /** The keys of resources that must be ready first, where the controller does not wait for them by itself. */
  readonly after?: readonly string[];
}

/** The key of the resource that holds the data: the instance, or an Aurora cluster. */
export const INSTANCE = 'instance';

/** The key of a read replica, or of an Aurora cluster's reader. */
export function replicaKey(index: number): string {
  return `replica-${index + 1}`;
}

/** Where a key of the connection Secret is found once the database runs. */
export interface KeySource {
  readonly resource: string;
  readonly path: Path;
  /** Whether the Secret is complete without it. */
  readonly optional?: boolean;
}

/** What must be known of a backend to fill the connection Secret. */
export interface ConnectionSource {
  /** The resources that must be ready before a client can log in. They include every one named below. */
  readonly waitFor: readonly string[];
  /** At least `host`; also `port` and `username` where the plan may lack them, `reader-host` and `ca.crt`. */
  readonly keys: Readonly<Record<string, KeySource>>;
  readonly password: {
    /** The resource that the password is set through. */
    readonly resource: string;
    /** A field that names the Secret key in use, bare or as `<namespace>/<secret>.<key>`. */
    readonly keyInUse: Path;
    /** The field that names the key that is asked for, where `keyInUse` lags behind it. */
    readonly keyAskedFor?: Path;
    /** Whether the controller applies a new password that appears under the same key. */
    readonly followsSecret: boolean;
    /**
     * Whether the controller reads a generated password from `password`, whatever the generation. For one that
     * would take a key that is not there yet for an empty password.
     */
    readonly stableKey?: boolean;
    /** A field that holds the Secret's resourceVersion, in quotes, once the controller has sent that version's password. */
    readonly versionInUse?: Path;
  };
  /** How long a failure must last to count as final, given that the controller retries. */
  readonly patienceSeconds: number;
}

/** Turns plans into one controller's objects. Pure. */
export interface Backend<Plan extends DatabasePlan = DatabasePlan> {
  readonly limits: Limits;
  /** Every custom kind that it emits. */
  readonly kinds: readonly KindInfo[];
  network(plan: NetworkPlan): Resource[];
  /** The database without its network and Secret. */
  database(plan: Plan): Resource[];
  connection(plan: Plan): ConnectionSource;
  /**
   * Objects through which the controller itself writes to the connection Secret.
   *
   * @param keys the keys to write: from a resource, or a text known at synthesis
   */
  exporters?(plan: Plan, keys: Readonly<Record<string, KeySource | string>>): Resource[];
}
