import { COUNT_SOURCE, DESCRIBE_SOURCE, INSPECT_SOURCE, SCHEMA_CHECKSUM } from './postgresql-source';
import {
  ANALYZE, APPLY_GRANTS, BEGIN, COMMIT, COPY_FUNCTIONS, CREATE_RECORDS, GUARD, HOLD_SEQUENCES, MARK_COPIED, NO_TIMEOUTS,
  REQUIRE_EMPTY, RESET,
} from './postgresql-target';
import { printed, shellProgram } from './shell';

/** Entries of the archive's list that `create_schema` makes, or that only the extension's owner may set. */
const LEFT_OUT = '^[0-9]+; [0-9]+ [0-9]+ (SCHEMA -|COMMENT - SCHEMA|COMMENT - EXTENSION) ';

const COMMON = String.raw`
# Terse errors do not quote a row, which may not be masked yet.
sql() {
  login=$1; shift
  as "$login" psql --no-psqlrc --no-password --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
    --set=cdk8s_name="$LOAD_NAME" --set=cdk8s_digest="$LOAD_DIGEST" "$@"
}
ping() { sql "$1" --command='' > /dev/null; }
target() { PGOPTIONS='-c default_transaction_read_only=on -c client_min_messages=warning' sql target; }

begin() {
  ${printed(BEGIN)}
}
reset() {
  ${printed(RESET)}
}
guard() {
  ${printed(GUARD)}
}
create_records() {
  reset
  ${printed(CREATE_RECORDS)}
}
commit() {
  ${printed(COMMIT)}
}

# Each file is included, so that an open quote or a missing semicolon ends with it.
users_sql() {
  sql_files | while read -r file; do
    reset
    printf '%s\n' "\\i $file"
  done
}

# finish STATUS: only the record shows success, since psql also exits with 0 when its input is cut.
finish() {
  recorded=$(begin | target) || exit 1
  if [ -n "$recorded" ]; then
    echo "the $LOAD_NAME is committed"
  elif [ "$1" = 3 ] && [ ! -e streaming ]; then
    refuse "the $LOAD_NAME has failed, and has left nothing in the database"
  else
    retry "the $LOAD_NAME was interrupted, and has left nothing in the database"
  fi
}`;

const SEED = String.raw`
seed_stream() {
  begin
  guard
  ${printed(HOLD_SEQUENCES)}
  users_sql
  create_records
  commit
}

seed() {
  await_login target
  earlier=$(begin | target) || exit 1
  exit_if_done "$earlier"
  status=0
  seed_stream | target || status=$?
  finish "$status"
}`;

/**
 * One session of the source holds a snapshot, from which come the schema, the rows and their counts. The rows go through a
 * pipe. Indexes, constraints and materialized views come after the mask, so that none of them holds a real value.
 *
 * `psql --single-transaction` would commit a stream that was cut, so `COMMIT` is sent only after `pg_dump` has succeeded.
 */
const COPY = String.raw`
begin_copy() {
  begin
  ${printed(REQUIRE_EMPTY)}
}

# Sends standard input to the source's session, and waits for the line that it prints.
ask() { cat >&3; read -r answer <&4; }

source_schema() {
  ${printed(SCHEMA_CHECKSUM, 'sql source')}
}

open_source() {
  await_login source
  await_tables
  major=$(sql target --command="SELECT current_setting('server_version_num')::int / 10000")
  collation=$(sql target --command='SELECT datcollate FROM pg_database WHERE datname = current_database()')
  mkfifo questions answers
  sql source --set=major="$major" --set=collation="$collation" < questions > answers &
  exec 3> questions 4< answers
  ${printed(`${NO_TIMEOUTS}\n${INSPECT_SOURCE}`, 'ask')}
  snapshot=$answer
  [ ! -s refusals ] || refuse "$(cat refusals)"
  ${printed(DESCRIBE_SOURCE, 'ask')}
  cat notes
}

# A newer pg_dump sets a parameter that servers before 17 do not have.
for_any_version() {
  while IFS= read -r line; do
    case $line in
      'SET transaction_timeout'*) ;;
      'SET row_security'*) printf '%s\n' "$line"; break ;;
      *) printf '%s\n' "$line" ;;
    esac
  done
  cat
}

# A schema change that waits for the session's locks keeps pg_dump from getting its own. The server cannot see that deadlock,
# and the app's queries would queue behind it for ever.
dump() { as source pg_dump --no-password --snapshot="$snapshot" --lock-wait-timeout=5s "$@"; }

dump_schema() {
  dump --format=custom --section=pre-data --section=post-data --no-publications --no-subscriptions --file=schema ||
    retry "the copy has let go of the source and will start again; after a timeout, a schema change there was waiting for it"
  pg_restore --list schema > entries
  grep -Ev '${LEFT_OUT}' entries > wanted
  for section in pre-data post-data; do
    pg_restore --no-owner --no-acl --no-tablespaces --use-list=wanted --section="$section" --file=section schema
    for_any_version < section > "$section.sql"
  done
}

progress() {
  while IFS= read -r line; do
    case $line in
      *'dumping contents of table'* | *error:* | *warning:* | *detail:*) printf '%s\n' "$line" ;;
    esac
  done
}

dump_rows() {
  set --
  while IFS= read -r flag; do set -- "$@" "$flag"; done < excluded
  {
    { dump --section=data --verbose "$@" && : > dumped; } 2>&1 >&5 | progress >&2
  } 5>&1
}

copy_stream() {
  begin_copy
  guard
  ${printed(String.raw`${COPY_FUNCTIONS}
\i schemas.sql
\i pre-data.sql
${APPLY_GRANTS}
\! touch streaming`)}
  ${printed(COUNT_SOURCE, 'cat >&3')}
  if [ "$major" -lt 17 ] && grep -q '^SET transaction_timeout' section; then dump_rows | for_any_version; else dump_rows; fi
  [ -e dumped ] || return 1
  read -r answer <&4 || return 1
  ${printed(String.raw`\i counts.sql
\! rm streaming
\echo every table has as many rows as in the source`)}
  users_sql
  ${printed(String.raw`\echo making indexes, constraints and materialized views
${RESET}
\i post-data.sql
${ANALYZE}`)}
  create_records
  ${printed(MARK_COPIED)}
  commit
}

copy() {
  await_login target
  status=0
  earlier=$(begin_copy | target) || status=$?
  [ "$status" = 0 ] || exit "$status"
  exit_if_done "$earlier"
  open_source
  dump_schema
  while sleep 30; do
    sql target --command="SELECT 'the database has ' || pg_size_pretty(pg_database_size(current_database()))" || break
  done &
  copy_stream | target || status=$?
  finish "$status"
}`;

export const POSTGRESQL_PROGRAM = shellProgram('data-postgresql.sh', [COMMON, SEED, COPY, ''].join('\n'));
