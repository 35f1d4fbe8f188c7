import { printed, shellProgram } from './shell';

/** The table in which a database records what has been loaded into it. */
const RECORDS = 'cdk8s_cloud_database_loads';

const CREATE_RECORDS = `CREATE TABLE IF NOT EXISTS ${RECORDS} (name varchar(100), digest varchar(64), copied boolean NOT NULL,
    finished boolean NOT NULL, at datetime, PRIMARY KEY (name, digest)) ENGINE = InnoDB`;

/** SQL that quotes a name. It has no backtick, which the shell would read. */
function quoted(name: string): string {
  const tick = 'CHAR(96 USING utf8mb4)';
  return `CONCAT(${tick}, REPLACE(CONVERT(${name} USING utf8mb4), ${tick}, REPEAT(${tick}, 2)), ${tick})`;
}

const TABLES = 'information_schema.tables WHERE table_schema = DATABASE()';

/** What differs between MySQL and MariaDB. */
interface Flavor {
  readonly client: string;
  readonly dump: string;
  /** A default dump of a server with GTIDs needs `RELOAD`, and loading it needs `SUPER`. */
  readonly dumpFlags: string;
  /** Turns a user's limit on statements off. */
  readonly noTimeout: string;
}

/** One session holds a lock from start to end, so that two Jobs take turns, and answers the program's questions. */
function common({ client, noTimeout }: Flavor): string {
  return String.raw`
sql() {
  login=$1; shift
  as "$login" ${client} --batch --raw --skip-column-names --skip-reconnect --connect-timeout=20 --comments \
    --max-allowed-packet=1G --init-command='SET ${noTimeout} = 0, wait_timeout = 2000000, autocommit = 1' "$@"
}
ping() { sql "$1" --execute='DO 0'; }

ask() {
  printf '%s;\n%s\n' "$1" "SELECT 'end of answer';" >&3
  while IFS= read -r line <&4; do
    [ "$line" != 'end of answer' ] || return 0
    printf '%s\n' "$line"
  done
  return 1
}

# lock LOGIN DATABASE
lock() {
  await_login "$1"
  mkfifo questions answers
  sql "$1" --unbuffered --database="$2" < questions > answers &
  exec 3> questions 4< answers
  stem=$(ask "SET sql_mode = '', group_concat_max_len = 1000000000;
    SELECT CONCAT('cdk8s_copy_', LEFT(SHA2(DATABASE(), 256), 16))")
  locked=$(ask "SELECT GET_LOCK('$stem', 2000000)")
  [ "$locked" = 1 ]
}

# record FINISHED prints the digest of an earlier run. A seed that came with a copy counts only if it had the same SQL.
record() {
  has_records=$(ask "SELECT COUNT(*) FROM ${TABLES} AND table_name = '${RECORDS}'") || return 1
  [ "$has_records" = 0 ] ||
    ask "SELECT digest FROM ${RECORDS} WHERE name = '$LOAD_NAME' AND finished = $1 AND (digest = '$LOAD_DIGEST' OR NOT copied)"
}

# Only an error of the server's about the SQL ends the Job. The client's own, from 2000 on, and a kill mean a lost connection.
fail_by_errors() {
  cat errors >&2
  if grep -Eq '^ERROR (20[0-9][0-9]|1053|1205|1213|1317|1927)' errors || ! grep -q '^ERROR' errors; then
    retry "the $LOAD_NAME was interrupted"
  fi
  refuse "$1"
}

. "$WORK_DIR/databases.sh"`;
}

/**
 * The record is the first row of the seed's transaction. So it stays, unfinished, exactly when a part of a failed seed has
 * been committed, as `CREATE TABLE` does by itself. Where a table has no transactions, it is committed at once.
 */
const SEED = String.raw`
seed_stream() {
  echo "SET autocommit = 0; INSERT INTO $records VALUES ('$LOAD_NAME', '$LOAD_DIGEST', false, false, now());"
  [ "$without_transactions" = 0 ] || echo 'COMMIT;'
  sql_files | while read -r file; do
    cat "$file"
    # Ends a last statement that has no semicolon, and undoes a DELIMITER.
    delimiter=$({ echo 'DELIMITER ;'; grep -i '^ *delimiter ' "$file" || :; } | sed -n '$s/^ *[^ ]*  *\([^ ]*\).*/\1/p')
    printf '\n%s\nDELIMITER ;\n' "$delimiter"
  done
  echo "UNLOCK TABLES; REPLACE INTO $records VALUES ('$LOAD_NAME', '$LOAD_DIGEST', false, true, now()); COMMIT;"
}

refuse_if_unfinished() {
  unfinished=$(record false)
  [ -z "$unfinished" ] || refuse "a part of the $LOAD_NAME has been committed, so it does not run again. Undo that part, run" \
    "DELETE FROM ${RECORDS} WHERE name = '$LOAD_NAME', and then delete this Job and apply it again"
}

seed() {
  lock target "$target_database"
  earlier=$(record true)
  exit_if_done "$earlier"
  refuse_if_unfinished
  records=$(ask "${CREATE_RECORDS}; SELECT CONCAT(${quoted('DATABASE()')}, '.${RECORDS}')")
  without_transactions=$(ask "SELECT COUNT(*) FROM ${TABLES} AND engine <> 'InnoDB'")
  seed_stream | sql target --database="$target_database" > /dev/null 2> errors || :
  recorded=$(record true)
  if [ -z "$recorded" ]; then
    unfinished=$(record false)
    [ -z "$unfinished" ] || cat errors >&2
    refuse_if_unfinished
    fail_by_errors "the $LOAD_NAME has failed, and has left nothing in the database"
  fi
  echo "the $LOAD_NAME is committed"
}`;

/** What a dump leaves out, or ties to the source's database. */
const REFUSALS = `SELECT CONCAT('the source has the ', LOWER(table_type), ' table ', table_name,
  ', which cannot be copied whole: drop it there, or use a dump')
FROM ${TABLES} AND table_type NOT IN ('BASE TABLE', 'VIEW');
SELECT DISTINCT CONCAT('the source''s table ', table_name, ' has a foreign key into the database ', referenced_table_schema,
  ', which is not copied: drop the key there, or use a dump')
FROM information_schema.key_column_usage WHERE table_schema = DATABASE() AND referenced_table_schema <> table_schema;`;

/** No row where there is no table. */
const SCHEMA_CHECKSUM = `SELECT SUM(CRC32(CONCAT_WS(' ', table_name, column_name, column_type)))
FROM information_schema.columns WHERE table_schema = DATABASE() HAVING COUNT(*) > 0;`;

const COUNTS = `SELECT CONCAT('SELECT ', QUOTE(table_name), ', COUNT(*) FROM ', ${quoted('table_name')}, ';')
FROM ${TABLES} AND table_type = 'BASE TABLE';`;

/** The owner becomes the definer. A dump also switches the collation of the source's database, by name, around a routine. */
const AS_OWNER = String.raw`/^(\/\*!5|CREATE DEFINER)/s/DEFINER=${'`([^`]|``)*`(@`[^`]*`)?'}//
/^ALTER DATABASE .* CHARACTER SET .* COLLATE .* ;+$/d`;

/**
 * `CREATE TABLE` commits, and any user may read uncommitted rows. So the master user loads and masks the tables in a scratch
 * database that no other user can open, and one `RENAME TABLE` moves them all. The owner then makes the routines, views,
 * triggers and events, which can be repeated. Only that scratch database is ever dropped.
 */
function copy({ dump, dumpFlags }: Flavor): string {
  return String.raw`
from_source() { sql source --database="$source_database" "$@"; }
dump() { as source ${dump} ${dumpFlags} --single-transaction --no-tablespaces --hex-blob --max-allowed-packet=1G "$@"; }
source_schema() {
  ${printed(SCHEMA_CHECKSUM, 'from_source')}
}

# Without these privileges a dump would leave objects out, and succeed.
inspect_source() {
  await_login source
  from_source --execute="SET sql_mode = ''; SHOW GRANTS" > grants
  sed 's/\\//g' grants | grep -F -e ' ON *.* ' -e " ON $(printf '\140%s\140' "$source_database").* " > relevant || :
  for privilege in SELECT 'SHOW VIEW' EXECUTE TRIGGER EVENT; do
    grep -Eq "^GRANT (ALL PRIVILEGES|(.*, )?$privilege(,| ON))" relevant ||
      refuse "the source's login lacks $privilege on its database, so it cannot see all of it: copy from an OWNER user"
  done
  await_tables
  ${printed(REFUSALS, 'from_source > refusals')}
  [ ! -s refusals ] || refuse "$(cat refusals)"
  from_source --execute="SELECT table_name FROM ${TABLES} AND table_type = 'VIEW'" > views
  here=$(ask 'SELECT @@collation_database')
  there=$(from_source --execute='SELECT @@collation_database')
  [ "$here" = "$there" ] || echo "not copied: the default collation $there. Routines and new tables get $here"
}

dump_programs() {
  set --
  while IFS= read -r view; do set -- "$@" "$view"; done < views
  {
    dump --no-data --no-create-info --skip-triggers --routines "$source_database" &&
      { [ $# = 0 ] || dump --no-data --skip-triggers -- "$source_database" "$@"; } &&
      dump --no-data --no-create-info --triggers --add-drop-trigger --events "$source_database"
  } > programs 2> errors || {
    cat errors >&2
    ! grep -q 'insufficient privileges' errors || refuse "copy from the routine's definer, or from the master user"
    exit 1
  }
  sed -E '${AS_OWNER}' programs > programs.sql
  restricted=$(ask 'SELECT @@log_bin AND NOT @@log_bin_trust_function_creators')
  if [ "$restricted" = 1 ] && grep -Eq '^(/\*!500[0-9]+ )?DROP (FUNCTION|TRIGGER) ' programs.sql; then
    refuse 'the source has triggers or functions: set the parameter log_bin_trust_function_creators of this database'
  fi
}

require_empty() {
  found=$(ask "SELECT table_name FROM ${TABLES} LIMIT 1")
  [ -z "$found" ] || refuse "the database $target_database has the table $found, and copyFrom needs an empty database:" \
    'remove copyFrom, or use a new database'
}

drop_scratch() {
  statements=$(ask "SELECT CONCAT('DROP DATABASE ', schema_name, ';') FROM information_schema.schemata
    WHERE schema_name REGEXP '^$stem""_[0-9]+$'")
  ask "$statements DO 0"
}

progress() {
  while IFS= read -r line; do
    case $line in
      '-- Retrieving table structure for table '*) printf '%s\n' "$line" | sed 's/.* structure for/copying the/' ;;
      --*) ;;
      *) printf '%s\n' "$line" ;;
    esac
  done
}

dump_rows() {
  set --
  while IFS= read -r view; do set -- "$@" "--ignore-table=$source_database.$view"; done < views
  {
    { dump --skip-triggers --skip-add-drop-table --verbose "$@" "$source_database" && : > dumped; } 2>&1 >&5 | progress >&2
  } 5>&1
}

# No second session can share the dump's snapshot. So a count may differ, but only if the source's own has changed too.
check_counts() {
  sql master --database="$scratch" < counts.sql > loaded
  if grep -vxFf loaded before > differing; then
    from_source < counts.sql > after
    ! grep -xFf after differing >&2 || retry 'these tables have that many rows in the source, but another number has arrived'
    sed 's/[[:space:]][0-9]*$//; s/^/not counted, since it was written to during the copy: the table /' differing
  fi
  echo 'every table has as many rows as in the source'
}

load_tables() {
  scratch=$(ask "SELECT CONCAT('$stem', '_', UUID_SHORT())")
  trap drop_scratch EXIT
  ask "CREATE DATABASE $scratch"
  ${printed(COUNTS, 'from_source > counts.sql')}
  from_source < counts.sql > before
  dump_rows | sql master --database="$scratch" --binary-mode 2> errors || rm -f dumped
  if [ ! -e dumped ]; then
    # An error may quote a row.
    grep '^ERROR' errors | sed "s/ near '.*//; s/ entry '.*' for/ entry for/" >&2 || :
    retry 'the copy was interrupted, and has left nothing in the database'
  fi
  check_counts
  for file in $(sql_files); do
    sql master --database="$scratch" < "$file" > /dev/null 2> errors ||
      fail_by_errors "the mask has failed, and the copy has left nothing in the database"
  done
  sql master --database="$scratch" --execute="${CREATE_RECORDS}; DELETE FROM ${RECORDS} WHERE name = '$LOAD_NAME';
    UPDATE ${RECORDS} SET copied = true; INSERT INTO ${RECORDS} VALUES ('$LOAD_NAME', '$LOAD_DIGEST', false, false, now())"
  require_empty
  renames=$(ask "SELECT GROUP_CONCAT('$scratch.', ${quoted('table_name')}, ' TO ', ${quoted('table_name')})
    FROM information_schema.tables WHERE table_schema = '$scratch' AND table_type = 'BASE TABLE'")
  ask "RENAME TABLE $renames"
}

copy() {
  lock master "$target_database"
  drop_scratch
  earlier=$(record true)
  exit_if_done "$earlier"
  has_tables=$(record false)
  [ -n "$has_tables" ] || require_empty
  await_login target
  inspect_source
  dump_programs
  [ -n "$has_tables" ] || load_tables
  echo 'making routines, views, triggers and events'
  sql target --database="$target_database" < programs.sql 2> errors ||
    fail_by_errors 'the tables are copied, but not all else: mend this, and then delete this Job and apply it again'
  ask "UPDATE ${RECORDS} SET finished = true WHERE name = '$LOAD_NAME'"
  echo "the $LOAD_NAME is committed"
}`;
}

function program(file: string, flavor: Flavor) {
  return shellProgram(file, [common(flavor), SEED, copy(flavor), ''].join('\n'));
}

export const MYSQL_PROGRAM = program('data-mysql.sh', {
  client: 'mysql',
  dump: 'mysqldump',
  dumpFlags: '--set-gtid-purged=OFF --column-statistics=0',
  noTimeout: 'max_execution_time',
});

export const MARIADB_PROGRAM = program('data-mariadb.sh', {
  client: 'mariadb',
  dump: 'mariadb-dump',
  dumpFlags: '',
  noTimeout: 'max_statement_time',
});
