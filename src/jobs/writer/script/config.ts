import type { Clause } from '../../../health/rule';
import type { Pruning } from '../../../model/cloud/pruning';
import type { Upkeep } from '../../../model/cloud/upkeep';
import type { CaUse } from '../../../model/secret/tls';
import type { Path } from '../../../util/paths';

/** A backend's `KeySource`, with an index into `objects` for its resource. */
export interface KeyPlace {
  readonly object: number;
  readonly path: Path;
  readonly optional?: boolean;
  readonly namesService?: boolean;
  readonly connectionDetail?: string;
  readonly followedBy?: KeyPlace;
}

/** A backend's `Upkeep`, with indexes into `objects` for its resources. */
export type ObjectUpkeep = Omit<Upkeep, 'resources' | 'needs'> & {
  readonly objects: readonly number[];
  readonly needs?: readonly KeyPlace[];
};

/** What the file that the variable `HEALTH_FILE` names holds. */
export interface HealthTable {
  /** Each health rule, as indexes into `clauses`: a controller's kinds share most of theirs. */
  readonly rules: readonly (readonly number[])[];
  readonly clauses: readonly Clause[];
}

/**
 * What the Job tells its script, as JSON in the variable `CONFIG`.
 *
 * Names are not in it: the Secret's is in `SECRET_NAME` and each object's in `OBJECT_<index>`, where
 * kustomize can rewrite them.
 */
export interface WriterConfig {
  /** The objects that must be ready. The first is the instance. `rule` is an index into the health table's `rules`. */
  readonly objects: readonly {
    readonly apiVersion: string;
    readonly kind: string;
    readonly plural: string;
    readonly rule: number;
  }[];
  /** Keys to write as they are, into a Secret that no manifest declares. */
  readonly constants?: Readonly<Record<string, string>>;
  /** Whether the Secret's manifest declares `reader-host`. Otherwise that key goes with the last replica. */
  readonly knowsReaderHost?: boolean;
  /** Keys to copy. */
  readonly keys: Readonly<Record<string, KeyPlace>>;
  /** Present when the server is verified. */
  readonly ca?: CaUse;
  /** Present when the password is ours to make. */
  readonly password?: {
    /** Where the controller reads it. Clients get it, as `password`, once the controller has applied it. */
    readonly key: string;
    readonly object: number;
    readonly keyInUse: Path;
    readonly keyAskedFor?: Path;
    readonly pending?: Path;
    readonly followsSecret: boolean;
    readonly stableKey?: boolean;
    readonly versionInUse?: Path;
    readonly twice?: boolean;
    readonly echo?: KeyPlace;
    readonly uris: Readonly<Record<string, string>>;
  };
  /** For a password of the user's own: where the controller repeats it, once it has applied it. */
  readonly echo?: KeyPlace;
  readonly upkeep?: readonly ObjectUpkeep[];
  readonly pruning?: Omit<Pruning, 'resource'> & { readonly object: number };
  /** Set if the Job is to run again when the Secret is lost. Its Lease has the name of the Secret, or of the replica. */
  readonly reruns?: 'secret' | 'replica';
  /** Whether another Secret holds a secret store's copy of it. */
  readonly hasCopy?: boolean;
  /** For `status --wait`: how long a failure must last before the controller is unlikely to mend it. */
  readonly patienceSeconds: number;
}
