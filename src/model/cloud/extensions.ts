import type { PortableSettings } from '../plan/settings';
import type { DatabasePlan, Dialect } from '../plan/types';
import type { DatabaseProps } from '../props/database';
import { convert } from '../../util/amounts';
import { Fields } from '../../util/fields';
import { StringMap } from '../../util/manifest';
import { isToken } from '../../util/tokens';

/** What a cloud must do for PostgreSQL's extensions, and for logical replication. */
export interface CloudExtensions {
  /** The parameters that these extensions need. Those that are `PRELOAD` are added to the user's. */
  parameters(extensions: readonly string[]): StringMap;
  /** The parameters that let a client stream the changes of rows. */
  logicalReplication(dialect: Dialect): StringMap;
  /** The only extensions that an instance has, where that is known. */
  only?(plan: DatabasePlan): readonly string[] | undefined;
  /** Why an instance cannot have an extension, with the fix. */
  obstacle?(extension: string, plan: DatabasePlan): string | undefined;
}

/** The parameter that lists what the server loads at its start. */
export const PRELOAD = 'shared_preload_libraries';

function replicationParameters(dialect: Dialect, cloud: CloudExtensions, fields: Fields<DatabaseProps>): StringMap {
  if (!fields.boolean('logicalReplication')) {
    return {};
  }
  if (dialect !== 'postgresql' && convert(fields.raw('backupRetention'), 'toDays') === 0) {
    fields.reject('logicalReplication', 'without backups, the cloud keeps no binary log; set backupRetention to at least a day');
  }
  return cloud.logicalReplication(dialect);
}

/** The settings, with the parameters that the extensions and `logicalReplication` need beside the user's. */
function withParameters(settings: PortableSettings, cloud: CloudExtensions, fields: Fields<DatabaseProps>): PortableSettings {
  const { common: { extensions, databaseName, dialect }, parameters: given, adopted } = settings;
  const ofReplication = replicationParameters(dialect, cloud, fields);
  const needed = {
    ...ofReplication,
    ...cloud.parameters(extensions),
    ...(extensions.includes('pg_cron') && { 'cron.database_name': databaseName }),
  };
  if (adopted && Object.keys(needed).length > 0) {
    fields.require(
      'parameters',
      "extensions or logicalReplication need parameters, and those replace the instance's current ones; " +
      'list the parameters that it has today',
    );
  }
  const parameters: Record<string, string> = { ...given };
  for (const [name, value] of Object.entries(needed)) {
    const theirs: string | undefined = given[name];
    if (name === PRELOAD && !isToken(theirs)) {
      const libraries = [...(theirs ?? '').split(','), ...value.split(',')].map((library) => library.trim());
      parameters[name] = [...new Set(libraries.filter(Boolean))].join(',');
    } else if ((parameters[name] ??= value) !== value) {
      const who = name in ofReplication ? 'logicalReplication needs' : 'the extensions need';
      fields.problems.add(`parameters["${name}"]`, theirs, `${who} "${value}"; remove it`);
    }
  }
  return { ...settings, parameters };
}

/** Plans a database with the parameters that its extensions need, and refuses an extension that it cannot have. */
export function planWithExtensions(
  settings: PortableSettings,
  cloud: CloudExtensions,
  fields: Fields<DatabaseProps>,
  finish: (settings: PortableSettings) => DatabasePlan,
): DatabasePlan {
  const plan = finish(withParameters(settings, cloud, fields));
  const obstacle = plan.extensions.map((name) => cloud.obstacle?.(name, plan)).find(Boolean);
  if (obstacle !== undefined) {
    fields.reject('extensions', obstacle);
  }
  return plan;
}
