import { requireForAdoption } from './adoption';
import { readCredentials } from './credentials';
import { EnginePlan } from './engine';
import { DEFAULTS, Request } from './request';
import { readSource } from './source';
import { readSqlSettings } from './sql';
import { checkDatabaseName } from './sql-names';
import { readTags } from './tags';
import { CloudPlan, DatabasePlan, Owner, Replica } from './types';
import { readWindows, Windows } from './windows';
import { NamingRules } from '../cloud/naming';
import { DatabaseProps } from '../props/database';
import { DatabaseSize } from '../props/size';
import { blockOf, checkCidr, prefixLength } from '../../util/cidr';
import { Fields, Format } from '../../util/fields';
import { StringMap } from '../../util/manifest';
import { cloudName, named } from '../../util/names';
import { valueAt } from '../../util/paths';

const PARAMETER_NAME: Format = {
  pattern: /^[A-Za-z][\w.-]{0,254}$/,
  fix: 'use the name of a parameter of the engine, such as "max_connections"',
};
const PARAMETER_VALUE: Format = {
  copied: true,
  pattern: /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]{0,4096}$/u,
  fix: 'use up to 4096 characters of text on one line, such as "100"',
};

/** RDS and Cloud SQL both take at least this many. */
export const MAX_REPLICAS = 15;

/** A database's props, read as far as that goes without knowing the cloud. Each cloud's planner finishes it. */
export interface PortableSettings {
  readonly common: Omit<DatabasePlan, 'storageGiB' | 'network' | 'ownsNetwork'>;
  readonly engine: EnginePlan;
  readonly size: DatabaseSize;
  readonly adopted: boolean;
  readonly hardened: boolean;
  readonly highAvailability: boolean;
  /** Undefined where an adopted database did not state them. */
  readonly queryInsights?: boolean;
  readonly exportLogs?: boolean;
  readonly publicAccessFrom: readonly string[];
  readonly parameters: StringMap;
  readonly windows: Windows;
}

/** An instance beside the main one, named by the same rule. */
export function companion(owner: Owner, suffix: string): Replica {
  const name = `${owner.name}-${suffix}`;
  return { name, identifier: cloudName(owner.cloud, { name, namespace: owner.namespace }) };
}

function readPublicRanges(fields: Fields<DatabaseProps>): string[] {
  const ranges =
    fields.list('publicAccessFrom', (item, prop) => {
      const cidr = checkCidr(fields.problems, prop, item);
      if (cidr !== undefined && blockOf(cidr) === 'private') {
        fields.problems.add(
          prop,
          cidr,
          'this is a private range, and no client on the internet has such an address; for private clients, set network instead',
        );
      }
      return cidr;
    }) ?? [];
  if (ranges.some((cidr) => prefixLength(cidr) === 0)) {
    fields.problems.warn(
      'open-to-internet',
      'publicAccessFrom has 0.0.0.0/0, so anyone on the internet can try to log in; list only the CIDRs that need it',
    );
  }
  return [...new Set(ranges)];
}

/** What a cloud decides about the settings that all clouds share. */
export interface SettingsRules {
  readonly naming: NamingRules;
  /** Where its own options hold more `parameters`. */
  readonly parametersProp?: readonly [options: keyof DatabaseProps & string, key: string];
}

/** `parameters`, under those that the cloud's own options hold. */
function readParameters(fields: Fields<DatabaseProps>, { parametersProp }: SettingsRules): StringMap {
  const shared = fields.stringMap('parameters', PARAMETER_NAME, PARAMETER_VALUE) ?? {};
  const [options, key] = parametersProp ?? [];
  if (options === undefined || key === undefined) {
    return shared;
  }
  const given = { [key]: valueAt(fields.raw(options), [key]) };
  const own = new Fields<Record<string, unknown>>(given, { [key]: true }, fields.problems, fields.prop(options));
  return { ...shared, ...own.stringMap(key, PARAMETER_NAME, PARAMETER_VALUE) };
}

export function readSettings(
  fields: Fields<DatabaseProps>,
  request: Request,
  cloud: CloudPlan,
  rules: SettingsRules,
): PortableSettings {
  const { naming } = rules;
  const { engine, removal, name, namespace } = request;
  const owner: Owner = {
    cloud,
    ownerKind: 'database',
    ...named(cloud, { name, namespace }),
    removal,
    tags: readTags(fields, naming),
  };

  const source = readSource(fields, naming);
  const adopted = source?.kind === 'existing';
  const identifier = fields.string('identifier', naming.identifier) ?? (adopted ? source.id : owner.cloudName);
  if (adopted) {
    requireForAdoption(fields, engine.aurora);
    if (identifier !== source.id) {
      fields.reject('identifier', `an adopted database keeps its identifier, "${source.id}"; remove this prop`);
    }
  } else if (source?.kind === 'pointInTime' && source.id === identifier) {
    fields.problems.add(
      'source.identifier',
      source.id,
      'a restore creates a new database; declare it beside the source, with another name or identifier',
    );
  }

  const databaseName = fields.string('databaseName', naming.databaseName) ?? DEFAULTS.databaseName;
  if (!source) {
    checkDatabaseName(fields.problems, fields.prop('databaseName'), databaseName, naming, engine.dialect);
  }
  const hardened = fields.boolean('hardened') ?? false;
  const unstated = hardened || (adopted ? undefined : false);
  const replicaCount = fields.integer('readReplicas', 0, MAX_REPLICAS) ?? 0;
  return {
    common: {
      identifier,
      ...owner,
      ...readCredentials(fields, request, naming, engine.dialect),
      engine: engine.name,
      dialect: engine.dialect,
      databaseName,
      ...readSqlSettings(fields, engine.dialect),
      source,
      passwordGeneration: request.passwordGeneration,
      secretStore: request.secretStore,
      iamAuthentication: fields.boolean('iamAuthentication') ?? unstated,
      connectionPooling: fields.boolean('connectionPooling') ?? false,
      replicas: Array.from({ length: replicaCount }, (_, index) => companion(owner, `replica-${index + 1}`)),
    },
    engine,
    size: request.size,
    adopted,
    hardened,
    highAvailability: request.highAvailability ?? hardened,
    queryInsights: fields.boolean('queryInsights') ?? unstated,
    exportLogs: fields.boolean('exportLogs') ?? unstated,
    publicAccessFrom: readPublicRanges(fields),
    parameters: readParameters(fields, rules),
    windows: readWindows(fields),
  };
}
