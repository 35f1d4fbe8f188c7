/** The commonly set parameters that a running server takes. Any other counts as needing a restart. */
const DYNAMIC = {
  /** None of them has the context `postmaster` in `pg_settings`. */
  postgresql: new RegExp(
    `^(${[
      'log_\\w+',
      'enable_\\w+',
      '\\w+_timeout',
      '\\w+_cost',
      '\\w*work_mem',
      'autovacuum_(naptime|(vacuum|analyze)_\\w+)',
      'effective_(cache_size|io_concurrency)',
      'default_statistics_target',
      'temp_file_limit',
      '(max|min)_wal_size',
      'max_parallel_\\w+',
      'checkpoint_completion_target',
      'track_(io_timing|functions)',
      'hot_standby_feedback',
      'jit',
      'max_standby_\\w+_delay',
      'tcp_keepalives_\\w+',
      'pgaudit\\.log\\w*',
      'auto_explain\\.\\w+',
      'rds\\.force_ssl',
    ].join('|')})$`,
  ),
  /** `SET GLOBAL` takes each of them. */
  mysql: new RegExp(
    `^(${[
      'general_log',
      'slow_query_log',
      'long_query_time',
      'log_output',
      'log_queries_not_using_indexes',
      'max_connections',
      'log_bin_trust_function_creators',
      '(wait|interactive|connect|net_read|net_write|lock_wait|innodb_lock_wait)_timeout',
      'max_allowed_packet',
      'max_execution_time',
      'sql_mode',
      'local_infile',
      'require_secure_transport',
      'tmp_table_size',
      'max_heap_table_size',
      '(sort|join)_buffer_size',
      'innodb_print_all_deadlocks',
      'group_concat_max_len',
      'event_scheduler',
    ].join('|')})$`,
  ),
};

/** @param engine any text that names it, such as a parameter group's family */
export function isDynamicParameter(engine: string, name: string): boolean {
  return /postgres/i.test(engine) ? DYNAMIC.postgresql.test(name) : /mysql|mariadb/i.test(engine) && DYNAMIC.mysql.test(name);
}
