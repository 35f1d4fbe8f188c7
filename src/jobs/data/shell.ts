import { FINAL_FAILURE } from '../script/process';
import type { Script } from '../scripts';

/**
 * The program of a data Job's client container. It may use only what the official images have: `sh`, `cat`, `grep`, `sed`,
 * `mkfifo` and `sleep`, in their BusyBox forms too.
 *
 * Its argument is `copy` or `seed`, and the functions of these names are the engine's. It reads these variables:
 *
 * - `WORK_DIR`, where `prepare` has left a file for each login;
 * - `SCRATCH_DIR`, for the schema, which may be too large for memory;
 * - `SQL_DIR`, with the user's SQL files;
 * - `LOAD_NAME` and `LOAD_DIGEST`, by which the database records that the load has run.
 *
 * @param functions define `ping LOGIN`, `copy`, `seed` and `source_schema`, which prints a checksum if the source has tables
 */
export function shellProgram(file: string, functions: string): Script {
  const text = String.raw`set -eu
cd "$SCRATCH_DIR"
export HOME="$SCRATCH_DIR"

# Ends the Job, since another attempt would fail in the same way.
refuse() { printf '%s\n' "$*" >&2; exit ${FINAL_FAILURE}; }
retry() { printf '%s\n' "$*" >&2; exit 1; }

# as LOGIN PROGRAM [ARGUMENT...]
as() { login=$1; shift; sh "$WORK_DIR/$login.sh" "$@"; }

# After about five minutes the next pod reads the Secret anew.
await_login() {
  [ -e "$WORK_DIR/$1.sh" ] || retry "the $1's Secret is gone, and this database has not been loaded"
  for pause in 0.1 0.2 0.5 1 2 4 8 15 30 30 60 60 60; do
    if ping "$1"; then return; fi
    sleep "$pause"
  done
  retry "cannot log in to the $1"
}

# An empty source is about to be migrated, so its first table is not its last.
await_tables() {
  schema=$(source_schema) || exit 1
  [ -z "$schema" ] || return 0
  . "$WORK_DIR/databases.sh"
  . "$WORK_DIR/waiting.sh"
  echo "waiting: the source's database $source_database has no tables yet: deploy the source, or check the key" \
    '"database" of its Secret'
  previous=
  while [ -z "$schema" ] || [ "$schema" != "$previous" ]; do
    previous=$schema
    if [ -z "$schema" ]; then
      sleep "$poll"
    else
      echo "waiting: the source has its first tables, and the copy starts when they have not changed for $settle seconds"
      sleep "$settle"
    fi
    schema=$(source_schema) || exit 1
  done
  "$has_seen_jobs" || retry "the source has tables now, so the next pod checks that its migrations have completed"
}

sql_files() {
  for file in "$SQL_DIR"/*.sql; do
    [ ! -e "$file" ] || printf '%s\n' "$file"
  done
}

# Exits if the argument, which is the digest of an earlier run or empty, says that there was one.
exit_if_done() {
  [ -n "$1" ] || return 0
  echo "the $LOAD_NAME has run in this database before, and does not run again"
  [ "$1" = "$LOAD_DIGEST" ] || echo "its SQL has been edited since, and the edit has no effect here"
  exit 0
}
${functions}
# As a container's first process, the shell would otherwise ignore the signal.
trap 'exit 143' TERM
"$1" &
wait $!
`;
  return { file, text };
}

/** The shell command that gives a text to a command as it is. */
export function printed(text: string, command = 'cat'): string {
  return `${command} <<'TEXT'\n${text}\nTEXT`;
}
