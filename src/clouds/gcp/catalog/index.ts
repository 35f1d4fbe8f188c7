import { CLOUD_SQL } from './cloud-sql.generated';
import { endOfSupport, notInCatalog, SupportDates } from '../../../model/cloud/catalog';
import { ValueFinding } from '../../../util/finding';

/**
 * The first day of extended support. Google publishes these only as a page, so they are kept by hand.
 *
 * @see https://cloud.google.com/sql/docs/db-versions
 */
const STANDARD_SUPPORT: SupportDates = {
  MYSQL_5_6: '2025-02-01',
  MYSQL_5_7: '2025-02-01',
  MYSQL_8_0: '2027-01-01',
  POSTGRES_9_6: '2025-02-01',
  POSTGRES_10: '2025-02-01',
  POSTGRES_11: '2025-02-01',
  POSTGRES_12: '2025-02-01',
  POSTGRES_13: '2026-02-01',
  POSTGRES_14: '2027-02-01',
  POSTGRES_15: '2028-02-01',
  POSTGRES_16: '2029-02-01',
  POSTGRES_17: '2030-02-01',
};

function supportOf(databaseVersion: string): string | undefined {
  return endOfSupport(CLOUD_SQL, STANDARD_SUPPORT[databaseVersion.split('_').slice(0, 3).join('_')]);
}

/** How a finding writes a version that it suggests. By default as in a manifest, such as `MYSQL_8_4`. */
type Spelling = (databaseVersion: string) => string;

/** As `Engine` and a claim take it: `"8.4"`. */
export const asEngineVersion: Spelling = (databaseVersion) => `"${databaseVersion.split('_').slice(1).join('.')}"`;

/** The first few versions of the same engine that have standard support. The API lists some before their release. */
function supportedLike(databaseVersion: string, spell: Spelling = String): string {
  const ofEngine = CLOUD_SQL.versions.filter((other) => other.startsWith(databaseVersion.slice(0, 3).toUpperCase()));
  return `one such as ${(ofEngine.length > 0 ? ofEngine : CLOUD_SQL.versions).filter(
    (other) => !supportOf(other),
  ).slice(0, 3).map(spell).join(', ')}`;
}

/** Whether Cloud SQL creates this `databaseVersion`. */
export function versionFinding(databaseVersion: string, spell?: Spelling): ValueFinding | undefined {
  if (CLOUD_SQL.versions.includes(databaseVersion)) {
    return undefined;
  }
  const instead = supportedLike(databaseVersion, spell);
  return CLOUD_SQL.retired.includes(databaseVersion)
    ? { id: 'retired-version', reason: 'Cloud SQL no longer creates this version', fix: `use ${instead}` }
    : notInCatalog('unknown-version', CLOUD_SQL, 'version on Cloud SQL', instead);
}

/** Whether a version is past its standard support, or nearly so. */
export function supportFinding(databaseVersion: string, spell?: Spelling): ValueFinding | undefined {
  const ended = supportOf(databaseVersion);
  const reason = `${ended}, and after that Cloud SQL bills for extended support`;
  return ended ? { id: 'extended-support', reason, fix: `use ${supportedLike(databaseVersion, spell)}` } : undefined;
}
