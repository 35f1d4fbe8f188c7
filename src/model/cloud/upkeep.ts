import type { KeySource } from './key-source';
import { Clause, Test } from '../../health/rule';
import { PREFIX } from '../../util/manifest';
import { Path } from '../../util/paths';

/** The annotation that holds the last size that the controller has applied, or found that the disk had outgrown. */
export const STORAGE_APPLIED = `${PREFIX}/storage-applied`;

/** The annotation that holds the cloud's words while it refuses a size. */
export const STORAGE_REFUSED = `${PREFIX}/storage-refused`;

/** What `STORAGE_REFUSED` holds if the size was raised by too little. */
export const SMALL_STEP = 'small step';

/**
 * Declares the list of a `Resize`, for the writer to copy into the controller's own annotation. It is for a runtime that
 * would undo a change of that annotation before the controller has given its verdict.
 */
export const IGNORED_FIELDS = `${PREFIX}/ignored-fields`;

/**
 * Declares the arguments, separated by spaces, of the cloud's command that would undo some of an object's settings. It is for
 * settings that the controller can make but not take back, and whose live value it does not report.
 */
export const UNDO_ARGUMENTS = `${PREFIX}/undo-arguments`;

/** The last `UNDO_ARGUMENTS` that the writer saw. */
export const SEEN_ARGUMENTS = `${PREFIX}/seen-arguments`;

/** The arguments that have left `UNDO_ARGUMENTS`. The object is unhealthy until someone runs the command and removes this. */
export const PENDING_ARGUMENTS = `${PREFIX}/pending-arguments`;

/** The annotation of a connection Secret that has its second password. */
export const SECOND_PASSWORD = `${PREFIX}/second-password`;

/** In the patch of a `Repair`, it stands for the text of the field that the repair `copies`. */
export const COPIED = '<copied>';

/** A JSON merge patch that an object needs while a test holds. */
export interface Repair {
  /** The patch must end it. Otherwise the patch is sent again, less and less often, and the writer does not finish. */
  readonly when: Test;
  /** What the connection Secret must hold first. */
  readonly after?: 'password' | 'secondPassword';
  /**
   * It sets only what the manifest does not declare, so that Argo CD and Flux see no drift. Null removes a field. Without a
   * patch, the writer waits for the controller.
   */
  readonly patch?: object;
  /** For a value that kustomize may have changed, or that may be a token. Only the writer can copy it. */
  readonly copies?: Path;
  /** For the log: `releases the availability zone`. */
  readonly purpose: string;
}

/** How to make a controller reconcile an object, by changing its spec. */
export interface Retry {
  /** A boolean that the controller never sends. It is switched between false and absent. */
  readonly field: Path;
  /**
   * It retries while one of these holds, and while the object has failed. A controller that retries by itself, and says which
   * generation it has seen, has no such list: its field serves only a `Resize`.
   */
  readonly when?: readonly Test[];
}

/**
 * How to raise a size that the controller is told to ignore, since it grows by itself. The entry leaves the list of ignored
 * fields for one reconciliation. It needs a `Retry`.
 */
export interface Resize {
  /** Holds while the size is ignored. */
  readonly when: Test;
  readonly size: Path;
  /** The annotation with the list, which is separated by commas. The entry is its first. */
  readonly list: string;
  readonly entry: string;
  /** Holds for an object that is yet to be created at its stated size. */
  readonly isNew: Test;
  /** One of these holds if the controller has applied the size, or the disk is larger already. */
  readonly accepted: readonly Test[];
  /**
   * A refusal that may mean that the disk is larger already, or that a raise is below this percentage. After such a raise it
   * counts as the second, and `SMALL_STEP` is recorded for the cloud's words.
   */
  readonly leastStep?: { readonly percent: number; readonly refusal: Test };
  /** The size is accepted too if the conditions have these words, by which the cloud refuses to shrink a disk. */
  readonly outgrown?: string;
  /** Holds if the cloud has refused the size, and quotes it. */
  readonly refused: Clause;
}

export interface Parameter {
  readonly name: string;
  readonly value: string;
  readonly applyMethod: string;
}

/**
 * Three lists of `Parameter` on a parameter group. The declared one is copied to the one that the controller sends. A parameter
 * whose value is observed already gets the observed method, since RDS would ignore another.
 */
export interface ApplyMethods {
  readonly declared: Path;
  readonly sent: Path;
  readonly observed: Path;
  /** If the conditions have these words, RDS has refused to apply a parameter at once, and all wait for a reboot. */
  readonly refusal: string;
}

export interface ArgumentTracking {
  /**
   * While this holds, a setting may never have reached the cloud, and its command might fail. An argument `Key=name,...` then
   * counts only if the list of applied settings has that name.
   */
  readonly refused?: { readonly when: Test; readonly applied: Path };
}

/** What the writer Job, or a claim's Composition, does to some objects where their controller needs help. */
export interface Upkeep {
  /** Their keys. The writer leaves out those that it does not wait for. */
  readonly resources: readonly string[];
  /** The writer does nothing to them until each of these has a value. */
  readonly needs?: readonly KeySource[];
  readonly repairs?: readonly Repair[];
  readonly retry?: Retry;
  readonly resize?: Resize;
  readonly applyMethods?: ApplyMethods;
  /** In place of the above, it keeps their `PENDING_ARGUMENTS` up to date. */
  readonly tracksArguments?: ArgumentTracking;
}
