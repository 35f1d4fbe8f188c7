import { RDS } from './rds.generated';
import { STANDARD_SUPPORT } from './support';
import { EngineOffer, Table } from './types';
import { endOfSupport, notInCatalog } from '../../../model/cloud/catalog';
import { ValueFinding } from '../../../util/finding';
import { suggestion } from '../../../util/problems';

/** A user's text may be the key, so what every object inherits does not count. */
export function entryOf<Value>(table: Table<Value>, key: string | undefined): Value | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

export function offerOf(engine: string): EngineOffer | undefined {
  return entryOf(RDS.offers, engine);
}

/** PostgreSQL's major version is one number from 10 on. */
export function majorOf(engine: string, version: string): string {
  return version.split('.').slice(0, engine.includes('postgres') && !version.startsWith('9') ? 1 : 2).join('.');
}

export function engineFinding(engine: string): ValueFinding | undefined {
  if (RDS.engines.includes(engine)) {
    return undefined;
  }
  const finding = notInCatalog('unknown-engine', RDS, 'engine on RDS', `one such as ${Object.keys(RDS.offers).join(', ')}`);
  return { ...finding, fix: suggestion(engine, RDS.engines) + finding.fix };
}

function supportOf(engine: string, major: string): string | undefined {
  return endOfSupport(RDS, STANDARD_SUPPORT[engine]?.[major]);
}

function supportedMajors(engine: string, { classesByMajor }: EngineOffer): string {
  return `one of ${Object.keys(classesByMajor).filter(
    (major) => !supportOf(engine, major),
  ).map((major) => `"${major}"`).join(', ')}`;
}

/** Whether RDS creates this version. Nothing is said of an engine that the catalog has no offer for. */
export function versionFinding(engine: string, version: string): ValueFinding | undefined {
  const offer = offerOf(engine);
  const major = majorOf(engine, version);
  const isOrderable = offer && Object.hasOwn(offer.classesByMajor, major);
  if (!offer || (isOrderable && offer.versions.includes(version))) {
    return undefined;
  }
  const newest = offer.versions.filter((other) => other.startsWith(`${major}.`) && !other.endsWith('-limitless')).at(-1);
  const instead = isOrderable ? `"${major}", which follows minor upgrades, or "${newest}"` : supportedMajors(engine, offer);
  return offer.retired.includes(version) || offer.versions.includes(version)
    ? { id: 'retired-version', reason: `RDS no longer creates this version of ${engine}`, fix: `use ${instead}` }
    : notInCatalog('unknown-version', RDS, `version of ${engine} on RDS`, instead);
}

/** Whether a version that RDS still creates is past its standard support, or nearly so. */
export function supportFinding(engine: string, version: string): ValueFinding | undefined {
  const offer = offerOf(engine);
  const ended = offer && supportOf(engine, majorOf(engine, version));
  if (!ended) {
    return undefined;
  }
  const fix = `use ${supportedMajors(engine, offer)}`;
  if (engine === 'mariadb') {
    return { id: 'end-of-support', reason: `${ended}, and after that RDS upgrades it automatically`, fix };
  }
  const reason = `${ended}, and after that RDS bills for Extended Support: from about $146 a month for 2 vCPUs`;
  return { id: 'extended-support', reason, fix };
}
