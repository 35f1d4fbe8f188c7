import { LocalLocation, OFFICIAL_IMAGE } from './location';
import { CloudExtensions, PRELOAD } from '../../model/cloud/extensions';
import { PRELOADED_EXTENSIONS } from '../../model/plan/sql';
import { DatabasePlan } from '../../model/plan/types';
import { StringMap } from '../../util/manifest';

/** Both clouds load it unasked. */
const STATEMENTS = 'pg_stat_statements';

/** What comes with PostgreSQL, in one version or another, and so is in its official image. */
const CONTRIB = `adminpack amcheck autoinc bloom btree_gin btree_gist citext cube dblink dict_int dict_xsyn
  earthdistance file_fdw fuzzystrmatch hstore insert_username intagg intarray isn lo ltree moddatetime old_snapshot
  pageinspect pg_buffercache pg_freespacemap pg_logicalinspect pg_prewarm pg_stat_statements pg_surgery pg_trgm
  pg_visibility pg_walinspect pgcrypto pgrowlocks pgstattuple plpgsql postgres_fdw refint seg sslinfo tablefunc tcn
  tsm_system_rows tsm_system_time unaccent uuid-ossp xml2`.split(/\s+/);

/** An image that is the official one with this extension added. */
function imageWith(extension: string): string | undefined {
  if (extension === 'vector') {
    return 'docker.io/pgvector/pgvector:pg17';
  }
  return /^(postgis|address_standardizer)/.test(extension) ? 'docker.io/postgis/postgis:17-3.5' : undefined;
}

function only({ cloud }: DatabasePlan): readonly string[] | undefined {
  return (cloud as LocalLocation).image === OFFICIAL_IMAGE ? CONTRIB : undefined;
}

export const extensions: CloudExtensions = {
  only,

  parameters(wanted) {
    const loaded = wanted.filter((name) => name === STATEMENTS || PRELOADED_EXTENSIONS.includes(name));
    return {
      ...(loaded.length > 0 && { [PRELOAD]: loaded.join(',') }),
      ...(loaded.includes('pglogical') && { wal_level: 'logical' }),
    };
  },

  logicalReplication: (dialect): StringMap => (dialect === 'postgresql' ? { wal_level: 'logical' } : { binlog_format: 'ROW' }),

  obstacle(name, plan) {
    if (only(plan)?.includes(name) === false) {
      const image = imageWith(name) ?? `<your build of postgres with ${name}>`;
      return `the official image has no "${name}"; use Cloud.local({ image: "${image}" }), with a tag for your engine's version`;
    }
    return name === STATEMENTS && !plan.extensions.includes(name)
      ? `a local server must preload "${name}"; list it in the Database's extensions too`
      : undefined;
  },
};
