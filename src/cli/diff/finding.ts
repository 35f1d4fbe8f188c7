import { titleOf } from '../input/manifests';
import { Described } from '../input/objects';

export const SEVERITIES = ['danger', 'downtime', 'note'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** What a change does, before it is known whose it is. */
export interface Effect {
  readonly severity: Severity;
  /** One word or field name. Scripts pass it to `--allow`, so a released one never changes. */
  readonly change: string;
  readonly message: string;
}

export interface Finding {
  /** `<subject>:<change>`, as `--allow` takes it. The objects that one decision touches share it. */
  readonly id: string;
  readonly severity: Severity;
  /** `Kind/namespace/name` */
  readonly object: string;
  readonly message: string;
}

export function danger(change: string, message: string): Effect {
  return { severity: 'danger', change, message };
}

export function downtime(change: string, message: string): Effect {
  return { severity: 'downtime', change, message };
}

export function note(change: string, message: string): Effect {
  return { severity: 'note', change, message };
}

/** The changes that one prop makes to many objects at once. Each is named after their owner, so that one `--allow` accepts it. */
const OF_THE_OWNER = new Set(['removal-policy', 'public', 'access', 'password', 'writer']);

/** @param whole whether all of the owner's objects share the fate */
export function findingOn(
  { manifest, owner }: Described,
  { severity, change, message }: Effect,
  whole = OF_THE_OWNER.has(change),
): Finding {
  const object = titleOf(manifest);
  return { id: `${(whole && owner) || object}:${change}`, severity, object, message };
}
