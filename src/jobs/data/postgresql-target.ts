/** What a copy or a seed sends to a PostgreSQL target, all in one transaction of its owner. */
import { RELATIONS } from './postgresql-source';

/** The schema in which a database records what has been loaded into it. */
const RECORDS = 'cdk8s_cloud_database';

/** A user's timeouts are meant for its app. The server also notices a killed pod in the middle of a long statement. */
export const NO_TIMEOUTS = String.raw`SELECT
  count(set_config(name, CASE WHEN name ~ 'timeout' THEN '0' ELSE '5s' END, false)) AS cdk8s_ignored
FROM pg_settings WHERE name IN ('statement_timeout', 'lock_timeout', 'transaction_timeout',
  'idle_in_transaction_session_timeout', 'client_connection_check_interval') \gset`;

/** Undoes what a dump or an earlier file has set, such as an empty `search_path`. */
export const RESET = `RESET ALL;\n${NO_TIMEOUTS}`;

/**
 * Waits for any other load. If this one has run, it prints that run's digest and quits.
 *
 * A seed that came with a copy counts only if it had the same SQL, since two programs may give their seeds one name.
 */
export const BEGIN = String.raw`\o /dev/null
${NO_TIMEOUTS}
BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE;
SELECT pg_advisory_xact_lock(7166179131227465061);
SELECT EXISTS (SELECT FROM pg_tables WHERE schemaname = '${RECORDS}' AND tablename = 'loads') AS has_records \gset
\if :has_records
SELECT max(digest) AS earlier FROM ${RECORDS}.loads
WHERE name = :'cdk8s_name' AND (digest = :'cdk8s_digest' OR NOT copied) \gset
\endif
\if :{?earlier}
\echo :earlier
\quit
\endif`;

/** Lets nothing commit before `COMMIT` below. After a `ROLLBACK`, the session is read-only. */
export const GUARD = String.raw`CREATE TEMPORARY TABLE cdk8s_guard (finished boolean);
CREATE FUNCTION pg_temp.guard() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT (SELECT finished FROM pg_temp.cdk8s_guard) THEN
    RAISE 'the SQL runs in one transaction: remove its COMMIT, END or SET CONSTRAINTS ALL IMMEDIATE';
  END IF;
  RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER guard AFTER INSERT ON cdk8s_guard INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION pg_temp.guard();
INSERT INTO cdk8s_guard VALUES (false);`;

export const REQUIRE_EMPTY = String.raw`DO $$
DECLARE
  found_table regclass := (SELECT min(c.oid) FROM ${RELATIONS} AND relkind IN ('r', 'p', 'v', 'm', 'f'));
BEGIN
  IF found_table IS NOT NULL THEN
    RAISE 'the database "%" has the table %, and copyFrom needs an empty database: remove copyFrom, or use a new database',
      current_database(), found_table;
  END IF;
END $$;`;

/** A seed may count on its first ids. A rollback gives them back only if the transaction has altered the sequence. */
export const HOLD_SEQUENCES = String.raw`SELECT
  format('ALTER SEQUENCE %I.%I INCREMENT %s', schemaname, sequencename, increment_by)
FROM pg_sequences WHERE sequenceowner = current_user AND last_value IS NULL AND schemaname !~ '^pg_' \gexec`;

/** What the source's files call. */
export const COPY_FUNCTIONS = String.raw`CREATE FUNCTION pg_temp.require_extensions(wanted jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  problems text;
BEGIN
  SELECT string_agg(CASE
    WHEN e.oid IS NOT NULL THEN format('the extension %s is in the schema %s of the source, and in %s here: %s', key, value,
      extnamespace::regnamespace, 'have the master user move it with ALTER EXTENSION SET SCHEMA')
    ELSE format('the source has the extension %s: add it to the extensions of this database', key) END, '; ') INTO problems
  FROM jsonb_each_text(wanted) LEFT JOIN pg_extension e ON extname = key
  WHERE coalesce(extnamespace::regnamespace::text <> value, NOT EXISTS (
    SELECT FROM pg_available_extension_versions v WHERE name = key AND (NOT superuser OR to_jsonb(v) ->> 'trusted' = 'true')));
  IF problems IS NOT NULL THEN
    RAISE '%', problems;
  END IF;
END $$;
CREATE FUNCTION pg_temp.create_schema(name text, comment text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF to_regnamespace(quote_ident(name)) IS NULL THEN
    EXECUTE format('CREATE SCHEMA %1$I; COMMENT ON SCHEMA %1$I IS %2$L', name, comment);
  END IF;
END $$;
CREATE FUNCTION pg_temp.expect_rows(tbl regclass, expected bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  loaded bigint;
BEGIN
  EXECUTE format('SELECT count(*) FROM ONLY %s', tbl) INTO loaded;
  IF loaded <> expected THEN
    RAISE 'the table % has % rows in the source, but % have arrived', tbl, expected, loaded;
  END IF;
END $$;
CREATE TEMPORARY TABLE cdk8s_grants (object text, privilege text, grantee name, level text, grantable boolean);`;

/**
 * Gives this database's groups what the source's had. Any other role gets its grants if it exists here.
 *
 * The owner cannot grant on a schema that is not its own, such as `public`, so those grants are only named.
 */
export const APPLY_GRANTS = String.raw`\copy pg_temp.cdk8s_grants FROM grants
DO $$
DECLARE
  stem constant text := regexp_replace(current_user, 'owner$', '');
  item record;
BEGIN
  FOR item IN
    SELECT object, privilege, grantable, coalesce(stem || level, grantee) AS role FROM pg_temp.cdk8s_grants
    WHERE (level IS NOT NULL OR grantee IS NULL OR grantee IN (SELECT rolname FROM pg_roles)) AND object NOT IN (
      SELECT format('SCHEMA %I', nspname) FROM pg_namespace WHERE pg_get_userbyid(nspowner) <> current_user)
    ORDER BY privilege NULLS FIRST
  LOOP
    IF item.privilege IS NULL THEN
      EXECUTE format('REVOKE ALL ON %s FROM PUBLIC, %I, %I', item.object, stem || 'rw', stem || 'ro');
    ELSE
      EXECUTE format('GRANT %s ON %s TO %s %s', item.privilege, item.object, coalesce(quote_ident(item.role), 'PUBLIC'),
        CASE WHEN item.grantable THEN 'WITH GRANT OPTION' END);
    END IF;
  END LOOP;
END $$;
\o
SELECT DISTINCT format('not copied: the grants to %I, since this server has no such role', grantee) FROM pg_temp.cdk8s_grants
WHERE level IS NULL AND grantee NOT IN (SELECT rolname FROM pg_roles);
SELECT format('not copied: %s on the schema %I for %I, which only the master user can grant', privilege, nspname, grantee)
FROM pg_temp.cdk8s_grants JOIN pg_roles r ON rolname = grantee JOIN pg_namespace n ON object = format('SCHEMA %I', nspname)
WHERE level IS NULL AND CASE WHEN object ^@ 'SCHEMA ' THEN NOT has_schema_privilege(r.oid, n.oid, privilege) END;
\o /dev/null`;

/** Without statistics, the app's first queries would be planned badly. */
export const ANALYZE = String.raw`SELECT format('ANALYZE %s', c.oid::regclass)
FROM ${RELATIONS} AND relkind IN ('r', 'p', 'm') AND NOT relispartition \gexec`;

/** Everyone may read the records, so that a reader's `pg_dump` works, and only the owner may write them. */
export const CREATE_RECORDS = String.raw`DO $$
BEGIN
  IF to_regclass('pg_temp.cdk8s_guard') IS NULL THEN
    RAISE 'the SQL runs in one transaction: remove its ROLLBACK or its change of connection';
  END IF;
  IF to_regclass('${RECORDS}.loads') IS NULL THEN
    CREATE SCHEMA IF NOT EXISTS ${RECORDS};
    CREATE TABLE ${RECORDS}.loads (name text, digest text, copied boolean NOT NULL, at timestamptz, PRIMARY KEY (name, digest));
    EXECUTE format('REVOKE INSERT, UPDATE, DELETE, TRUNCATE ON ${RECORDS}.loads FROM %I',
      regexp_replace(current_user, 'owner$', 'rw'));
  END IF;
END $$;`;

/** The source's records have come with its data. */
export const MARK_COPIED = `DELETE FROM ${RECORDS}.loads WHERE name = :'cdk8s_name';
UPDATE ${RECORDS}.loads SET copied = true;`;

export const COMMIT = String.raw`INSERT INTO ${RECORDS}.loads VALUES (:'cdk8s_name', :'cdk8s_digest', false, now());
UPDATE pg_temp.cdk8s_guard SET finished = true;
COMMIT;`;
