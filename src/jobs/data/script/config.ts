import type { Dialect } from '../../../model/plan/types';

/** How to read a login from the Secret that the variable `<LOGIN>_SECRET` names. */
export interface LoginConfig {
  /** The keys that the Secret must have, beside those that every one has. */
  readonly needs?: readonly string[];
  readonly verifies?: boolean;
  /** Set where the password is in the Secret `<LOGIN>_PASSWORD_SECRET`. */
  readonly passwordKey?: string;
  /** A replica's. */
  readonly hostKey?: string;
  readonly caKey?: string;
}

/** `target` is the owner. `master` is the target's master user, whom only a copy into MySQL or MariaDB needs. */
export type LoginName = 'target' | 'source' | 'master';

/**
 * What a copy's or a seed's Job tells its script, as JSON in the variable `CONFIG`. `diff` and `status` read it too.
 *
 * The names of the objects that it reads are in variables of their own, where kustomize can rewrite them. Beside each,
 * `<VARIABLE>_NAMESPACE` is set if the object is not in the Job's namespace.
 */
export interface DataConfig {
  readonly kind: 'copy' | 'seed';
  /** A seed's `name`. */
  readonly name?: string;
  readonly dialect: Dialect;
  /** Absent for the main database. */
  readonly database?: string;
  /** Whether the database is older than the program: an adopted one, or another program's. Only `diff` reads it. */
  readonly existing?: boolean;
  /** A copy fails without an extension of the source's, so adding one must make a new Job. */
  readonly extensions?: readonly string[];
  readonly logins: Readonly<Partial<Record<LoginName, LoginConfig>>>;
  /** One for each variable `MIGRATION_JOB_<index>`. A Job that `expires` is deleted when it has finished. */
  readonly migrations?: readonly { readonly expires?: boolean }[];
}

/** The key that the Job writes to its state Secret at its end. A pod that must wait for the data reads it. */
export const DONE_KEY = 'done';

/**
 * Starts the variables that name what fills a copy's source and may be deployed apart from the copy: `…SECRET` is the state
 * Secret of the source's last seed or copy, and each `…JOB_<index>` is a migration. None of them need exist.
 */
export const SOURCE_LOAD = 'SOURCE_LOAD_';
