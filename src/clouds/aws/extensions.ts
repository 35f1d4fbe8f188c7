import type { AwsPlan } from './plan/types';
import { CloudExtensions, PRELOAD } from '../../model/cloud/extensions';
import { PRELOADED_EXTENSIONS } from '../../model/plan/sql';
import { StringMap } from '../../util/manifest';

/** @see https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/Appendix.PostgreSQL.CommonDBATasks.Extensions.html */
export const extensions: CloudExtensions = {
  parameters(wanted) {
    const loaded = wanted.filter((name) => PRELOADED_EXTENSIONS.includes(name));
    return {
      // The list replaces RDS's default, which Performance Insights relies on.
      ...(loaded.length > 0 && { [PRELOAD]: ['pg_stat_statements', ...loaded].join(',') }),
      ...(loaded.includes('pglogical') && { 'rds.logical_replication': '1' }),
    };
  },

  logicalReplication: (dialect): StringMap =>
    (dialect === 'postgresql' ? { 'rds.logical_replication': '1' } : { binlog_format: 'ROW' }),

  obstacle(name, plan) {
    const { cluster, engineVersion } = plan as AwsPlan;
    return name === 'plrust' && (cluster || parseInt(engineVersion) >= 18)
      ? 'Aurora has no "plrust", and neither has RDS from PostgreSQL 18 on; remove it'
      : undefined;
  },
};
