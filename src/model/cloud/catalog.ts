/** What the catalogs of all clouds share. A catalog is as old as its date, so what it does not know is never refused. */
import { ValueFinding } from '../../util/finding';

export interface Provenance {
  readonly date: string;
  /** The packages that it was generated from, with their versions. */
  readonly sources: readonly string[];
}

/** For each major version, the day on which its standard support ends. */
export type SupportDates = Readonly<Record<string, string | undefined>>;

/** How long before its end a version's support is worth a warning. */
const NOTICE_MILLISECONDS = 90 * 24 * 60 * 60 * 1000;

/** Says that a version's standard support is over or nearly so. "Now" is the catalog's date, since synthesis reads no clock. */
export function endOfSupport({ date }: Provenance, end: string | undefined): string | undefined {
  if (end === undefined || Date.parse(end) - Date.parse(date) > NOTICE_MILLISECONDS) {
    return undefined;
  }
  return `its standard support ${end < date ? 'ended' : 'ends'} on ${end}`;
}

/** @param what such as `version of postgres on RDS` */
export function notInCatalog(id: string, { date }: Provenance, what: string, instead: string): ValueFinding {
  return { id, reason: `the catalog of ${date} has no such ${what}`, fix: `unless it is newer than the catalog, use ${instead}` };
}
