import { Dialect } from './types';
import { Engine, EngineName } from '../props/engine';
import { checkToken, Fields } from '../../util/fields';
import { isInstance } from '../../util/slot';
import { isToken } from '../../util/tokens';

export interface EngineFacts {
  readonly dialect: Dialect;
  readonly port: number;
  /** How many of a version's numbers make its major version. */
  readonly majorParts: 1 | 2;
  /**
   * Major and full versions, open towards the future. RE2 must take it too, for the claim's schema.
   */
  readonly versions: string;
  /** A claim's schema repeats it, so those of its engines name no version that will soon be retired. */
  readonly versionHint: string;
}

const POSTGRESQL: EngineFacts = {
  dialect: 'postgresql',
  port: 5432,
  majorParts: 1,
  versions: '^(1[1-9]|[2-9][0-9])([.](0|[1-9][0-9]?))?$',
  versionHint: 'use a major version from "11" on, such as "16", or a full one to pin it',
};

const MYSQL: EngineFacts = {
  dialect: 'mysql',
  port: 3306,
  majorParts: 2,
  versions: '^(5[.]7|8[.]0|8[.]4|(9|[1-9][0-9])[.](0|[1-9][0-9]?))([.](0|[1-9][0-9]?))?$',
  versionHint: 'use a major version such as "8.4", or a full one to pin it',
};

export const ENGINES: Record<EngineName, EngineFacts> = {
  postgresql: POSTGRESQL,
  mysql: MYSQL,
  mariadb: {
    ...MYSQL,
    dialect: 'mariadb',
    versions: '^(10[.](5|6|11)|11[.](4|8)|(1[2-9]|[2-9][0-9])[.](0|[1-9][0-9]?))([.](0|[1-9][0-9]?))?$',
    versionHint: 'use a major version such as "10.11" or "11.4", or a full one such as "11.4.14"',
  },
  'aurora-postgresql': POSTGRESQL,
  'aurora-mysql': {
    ...MYSQL,
    versions: '^(5[.]7|8[.]0|8[.]4|(9|[1-9][0-9])[.][0-9]+)([.]mysql_aurora([.][0-9]+){3})?$',
    versionHint: 'use a major version such as "8.0", or a full one such as "8.0.mysql_aurora.3.10.6"',
  },
};

export interface EnginePlan extends EngineFacts {
  readonly name: EngineName;
  readonly version: string;
  readonly major: string;
  /** Whether the version is a full one, which takes no minor upgrades. */
  readonly pinned: boolean;
  readonly aurora: boolean;
}

/** What RDS adds to the versions that it patches itself, under Extended Support: `13.23-rds.20260514`. */
const RDS_BUILD = /(?<=\.\d+)-rds\.\d{8}$/;

/** Refuses a version that only RDS has. */
export function refuseRdsBuild(fields: Fields<{ engine: Engine }>, { version, major }: EnginePlan): void {
  if (RDS_BUILD.test(version)) {
    fields.problems.add(
      `${fields.prop('engine')}.version`,
      version,
      `only a Database on RDS can use this RDS build; use "${major}"`,
    );
  }
}

/** Reads the `engine` prop. After a mistake it returns a stand-in, so that checking can go on. */
export function readEngine(fields: Fields<{ engine: Engine }>): EnginePlan {
  const engine = fields.raw('engine');
  if (!isInstance<Engine>(engine, 'Engine')) {
    fields.reject('engine', 'use Engine.postgres(\'16\'), Engine.mysql(\'8.4\') or another of Engine\'s methods');
    return describeEngine('postgresql', '16');
  }
  const name = engine.name as EngineName;
  const { versions, versionHint } = ENGINES[name];
  const version: unknown = engine.version;
  if (isToken(version)) {
    checkToken(fields.problems, `${fields.prop('engine')}.version`, version);
  }
  if (typeof version !== 'string' || !new RegExp(versions).test(version.replace(RDS_BUILD, ''))) {
    const fix = typeof version === 'number' ? `put it in quotes, since the number 16.10 is 16.1; ${versionHint}` : versionHint;
    fields.problems.add(`${fields.prop('engine')}.version`, version, fix);
    return { ...describeEngine(name, ''), pinned: true };
  }
  return describeEngine(name, version);
}

function describeEngine(name: EngineName, version: string): EnginePlan {
  const facts = ENGINES[name];
  const major = version.split('.').slice(0, facts.majorParts).join('.');
  return { name, version, major, pinned: major !== version, aurora: name.startsWith('aurora-'), ...facts };
}
