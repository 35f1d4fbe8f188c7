/** @see https://www.pgbouncer.org/config.html */
import { PoolerOptions } from '../../model/props/pooler';
import { checkString, Fields, Format } from '../../util/fields';
import { StringMap } from '../../util/manifest';
import { show, suggestion } from '../../util/problems';

/** A client may send these when it connects. PgBouncer applies them to each transaction, and refuses unknown ones. */
const STARTUP_PARAMETERS = 'extra_float_digits, statement_timeout, lock_timeout, idle_in_transaction_session_timeout';

const DEFAULTS: StringMap = {
  max_client_conn: '5000',
  listen_backlog: '4096',
  // The probes alone would write two lines a second.
  log_connections: '0',
  log_disconnections: '0',
  // After a failover, clients get the last error for this long.
  server_login_retry: '1',
  // A server that has failed over, or a node that has gone, closes no connection.
  tcp_keepidle: '30',
  tcp_keepintvl: '10',
  tcp_keepcnt: '3',
};

const COUNT: Format = { pattern: /^\d{1,9}$/, fix: 'use a whole number, as text: "100"' };
const SECONDS: Format = { pattern: /^\d{1,9}(\.\d{1,6})?$/, fix: 'use a number of seconds, as text: "30"' };
const SWITCH: Format = { pattern: /^[01]$/, fix: 'use "0" or "1"' };
const NAMES: Format = { pattern: /^(?=.{1,2000}$)[\w.]+(, ?[\w.]+)*$/, fix: 'use names with commas between them' };
const TEXT: Format = { pattern: /^[^\p{C}\p{Zl}\p{Zp}$]{1,2000}$/u, fix: 'use one line of text, with no "$"' };

function each(format: Format, names: string): [string, Format][] {
  return names.split(/\s+/).map((name) => [name, format]);
}

/** The settings that a program may give. PgBouncer does not start with a name or a value that it cannot read. */
export const SETTINGS: ReadonlyMap<string, Format> = new Map([
  ...each(COUNT, `max_client_conn default_pool_size min_pool_size reserve_pool_size max_db_client_connections max_user_connections
    max_user_client_connections max_prepared_statements stats_period verbose query_wait_notify pkt_buf max_packet_size
    listen_backlog sbuf_loopcnt tcp_socket_buffer tcp_keepcnt tcp_keepidle tcp_keepintvl tcp_user_timeout`),
  ...each(SECONDS, `reserve_pool_timeout server_check_delay server_lifetime server_idle_timeout server_connect_timeout
    server_login_retry client_login_timeout autodb_idle_timeout pool_idle_timeout dns_max_ttl dns_nxdomain_ttl query_timeout
    query_wait_timeout cancel_wait_timeout client_idle_timeout idle_transaction_timeout transaction_timeout`),
  ...each(SWITCH, `server_round_robin application_name_add_host log_connections log_disconnections log_pooler_errors log_stats
    server_reset_query_always server_fast_close tcp_keepalive`),
  ...each(NAMES, 'track_extra_parameters stats_users client_tls_protocols server_tls_protocols'),
  ...each(TEXT, `server_reset_query server_check_query login_notify_message client_tls_ciphers client_tls13_ciphers
    server_tls_ciphers server_tls13_ciphers`),
]);

const REFUSALS: readonly (readonly [RegExp, string])[] = [
  [/^pool_mode$/, 'use the option mode'],
  [/^max_db_connections$/, 'use the option maxConnections'],
  [/^ignore_startup_parameters$/, 'that setting discards the parameters that a client sends; use track_extra_parameters, ' +
  'which applies them'],
  [/^(auth_|admin_users$|listen_(addr|port)$|unix_socket_|(client|server)_tls_(sslmode|\w+_file)$)/, 'the library sets this ' +
  'itself'],
];

/** The option `parameters`, over our defaults. */
export function readParameters(fields: Fields<PoolerOptions>): StringMap {
  const anyText = { pattern: /^/, fix: 'use a value such as "30"' };
  const given = fields.stringMap('parameters', anyText, anyText) ?? {};
  for (const [name, value] of Object.entries(given)) {
    const prop = `${fields.prop('parameters')}[${show(name)}]`;
    const format = SETTINGS.get(name);
    if (format) {
      checkString(fields.problems, prop, value, format);
    } else {
      const unknown = `${suggestion(name, [...SETTINGS.keys()])}use a setting of PgBouncer for pools, timeouts, logs or TCP`;
      fields.problems.describe(prop, 'set', REFUSALS.find(([pattern]) => pattern.test(name))?.[1] ?? unknown);
    }
  }
  const tracked = [STARTUP_PARAMETERS, given.track_extra_parameters].filter(Boolean).join(', ');
  return { ...DEFAULTS, ...given, track_extra_parameters: tracked };
}
