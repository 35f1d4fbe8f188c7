import { allClouds } from '../clouds/registry';
import { DATABASE_KEYS, HOSTING_KEYS } from '../database/plan/database';
import { CLAIM_ENGINES, CLAIM_RANGES, ClaimPlan, MAX_CLAIM_REPLICAS } from '../model/claims/spec';
import { ClaimFacts } from '../model/cloud/claims';
import { refuseRdsBuild } from '../model/plan/engine';
import { foreignHints, siblingHints } from '../model/plan/hints';
import { DEFAULTS, readRequest, REQUEST_KEYS } from '../model/plan/request';
import { TIME } from '../model/plan/source';
import { readSqlSettings, SQL_KEYS, warnOfPreloading } from '../model/plan/sql';
import { checkDatabaseName, PORTABLE_DATABASE_NAME } from '../model/plan/sql-names';
import { ClaimSource, DatabaseClaimProps } from '../model/props/claims';
import { verifiersOf } from '../model/secret/key-names';
import { Fields, Format, Keys } from '../util/fields';
import { warnOf } from '../util/finding';
import { API_GROUP, ChartContext, NAME } from '../util/names';
import { Problems } from '../util/problems';
import { isInstance } from '../util/slot';

const KEYS: Keys<DatabaseClaimProps> = {
  ...REQUEST_KEYS,
  ...SQL_KEYS,
  group: true,
  offering: true,
  legacy: true,
  readReplicas: true,
  verifyServer: true,
  source: true,
};

const DATABASE_NAME: Format = {
  pattern: new RegExp(PORTABLE_DATABASE_NAME),
  fix: 'use up to 63 letters, digits and _, starting with a letter',
};

/** The words that some cloud which serves claims refuses as a database's name. */
export function reservedOnAnyCloud(): string[] {
  return [...new Set(allClouds().flatMap(({ claims, naming }) => (claims ? naming.reservedWords : [])))];
}

function claimHints(key: string): string | undefined {
  const ofOffering = [...Object.keys(HOSTING_KEYS), 'caBundle'];
  const siblings = { "the platform's offering": ofOffering, Database: Object.keys(DATABASE_KEYS) };
  return foreignHints(KEYS)(key) ?? siblingHints(siblings)(key);
}

/** A claim does not know its cloud, so it hears from each. */
function warnOfFindings(problems: Problems, claim: ClaimFacts): void {
  const values = { name: claim.name, 'engine.version': claim.engine.version, databaseName: claim.databaseName };
  for (const { claims, naming } of allClouds()) {
    for (const [prop, finding] of claims?.findings?.(claim) ?? []) {
      const where = `in an offering on ${naming.service}`;
      warnOf(problems, prop, values[prop], finding && { ...finding, reason: `${where}, ${finding.reason}` });
    }
  }
}

function readClaimSource(fields: Fields<DatabaseClaimProps>, name: string): ClaimSource | undefined {
  if (!fields.has('source')) {
    return undefined;
  }
  if (isInstance(fields.raw('source'), 'DatabaseSource')) {
    return fields.reject('source', "a claim can restore only another claim; write { claim: 'orders' }, or use a Database");
  }
  const source = fields.nested<ClaimSource>('source', { claim: true, time: true });
  const claim = source.requiredString('claim', NAME) ?? '';
  if (claim === name) {
    source.reject('claim', 'a restore makes a new database; give this claim another name');
  }
  return { claim, time: source.string('time', TIME) };
}

/** Plans a `DatabaseClaim`. The result counts only if no problem was recorded. */
export function planClaim(props: unknown, chart: ChartContext, problems: Problems): ClaimPlan {
  const fields = new Fields<DatabaseClaimProps>(props, KEYS, problems, '', claimHints);
  const request = readRequest(fields, chart);
  const { name, namespace, engine, size, highAvailability, removal, secretName, passwordGeneration, secretStore } = request;
  const claimed = CLAIM_ENGINES.find((candidate) => candidate === engine.name);
  if (claimed === undefined) {
    problems.add('engine', engine.name, 'a claim must work on every cloud; use Engine.postgres or Engine.mysql, or a Database');
  }
  const databaseName = fields.string('databaseName', DATABASE_NAME) ?? DEFAULTS.databaseName;
  checkDatabaseName(problems, 'databaseName', databaseName, { reservedWords: reservedOnAnyCloud() }, engine.dialect);
  refuseRdsBuild(fields, engine);
  if (claimed !== undefined) {
    warnOfFindings(problems, { name, engine, databaseName });
  }
  const sql = readSqlSettings(fields, engine.dialect);
  warnOfPreloading(sql.extensions, problems);

  const verifyServer = fields.boolean('verifyServer');
  const { storageGiB: storage, backupRetentionDays: days } = CLAIM_RANGES;
  return {
    name,
    namespace,
    group: fields.requiredString('group', API_GROUP) ?? '',
    offering: fields.string('offering', NAME),
    legacy: fields.boolean('legacy') ?? false,
    sql,
    secretStore,
    verifiers: verifiersOf(verifyServer),
    spec: {
      engine: claimed ?? 'postgresql',
      version: engine.version,
      size,
      storageGiB: fields.gibibytes('storage', storage.min, storage.max) ?? DEFAULTS.storageGiB,
      highAvailability,
      backupRetentionDays: fields.days('backupRetention', days.min, days.max) ?? DEFAULTS.backupRetentionDays,
      databaseName,
      removalPolicy: removal,
      secretName,
      passwordGeneration,
      readReplicas: fields.integer('readReplicas', 0, MAX_CLAIM_REPLICAS) || undefined,
      verifyServer: verifyServer || undefined,
      source: readClaimSource(fields, name),
    },
  };
}
