import { PREFIX } from '../../../util/manifest';

/** Marks the migration's Job, under whatever name Helm gives that. */
export function gateLabel(revision: string): string {
  return `${PREFIX}/gate-${revision}`;
}

/** The key of the gate's Secret that lets the migration's pod start. */
export function readyKey(revision: string): string {
  return `ready-${revision}`;
}

/** The key that lets the app's pods start. Earlier ones stay, for the pods of earlier releases. */
export function doneKey(revision: string): string {
  return `done-${revision}`;
}
