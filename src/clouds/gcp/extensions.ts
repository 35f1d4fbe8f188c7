import type { GcpPlan } from './plan/types';
import { CloudExtensions } from '../../model/cloud/extensions';
import { StringMap } from '../../util/manifest';

const LOGICAL_DECODING = 'cloudsql.logical_decoding';

/**
 * Cloud SQL has a flag for each, in place of `shared_preload_libraries`.
 *
 * @see https://docs.cloud.google.com/sql/docs/postgres/flags
 */
const FLAGS = new Map([
  ['pgaudit', ['cloudsql.enable_pgaudit']],
  ['pg_cron', ['cloudsql.enable_pg_cron']],
  ['pglogical', ['cloudsql.enable_pglogical', LOGICAL_DECODING]],
  ['pg_squeeze', ['cloudsql.enable_pg_squeeze', LOGICAL_DECODING]],
  ['pg_hint_plan', ['cloudsql.enable_pg_hint_plan']],
  ['pg_bigm', ['cloudsql.enable_pg_bigm']],
  ['pg_textsearch', ['cloudsql.enable_pg_textsearch']],
  ['pg_wait_sampling', ['cloudsql.enable_pg_wait_sampling']],
  ['anon', ['cloudsql.enable_anon']],
  ['vector_assist', ['cloudsql.enable_vector_assist']],
]);

const ONLY_ON_RDS = ['pg_tle', 'plrust', 'pg_transport'];

export const extensions: CloudExtensions = {
  parameters: (wanted) => Object.fromEntries(wanted.flatMap((name) => FLAGS.get(name) ?? []).map((flag) => [flag, 'on'])),

  // The binary log of its MySQL always has rows.
  logicalReplication: (dialect): StringMap => (dialect === 'postgresql' ? { [LOGICAL_DECODING]: 'on' } : {}),

  obstacle(name, plan) {
    if (ONLY_ON_RDS.includes(name)) {
      return `Cloud SQL cannot load "${name}"; remove it`;
    }
    const lacksFlag = FLAGS.get(name)?.some((flag) => !(plan as GcpPlan).flags.some((each) => each.name === flag));
    return lacksFlag ? `the server must preload "${name}"; list it in the Database's extensions too` : undefined;
  },
};
