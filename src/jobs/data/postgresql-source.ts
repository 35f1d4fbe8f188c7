/** What a copy asks of a PostgreSQL source. One read-only transaction writes files of SQL for the target. */

/** The schemas that `pg_dump` dumps. */
const OWN_SCHEMA = "nspname !~ '^pg_' AND nspname <> 'information_schema'";

/** A test that the object is no extension's. */
function notInExtension(catalog: string, oid: string): string {
  return `NOT EXISTS (SELECT FROM pg_depend WHERE classid = '${catalog}'::regclass AND objid = ${oid} AND deptype = 'e')`;
}

/** The tables, views and sequences that are the database's own, as `c`. It ends in a `WHERE` clause. */
export const RELATIONS = `pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
  WHERE ${OWN_SCHEMA} AND ${notInExtension('pg_class', 'c.oid')}`;

/** No row where there is no table. */
export const SCHEMA_CHECKSUM = `SELECT md5(string_agg(c.oid || ' ' || relnatts, ',' ORDER BY c.oid))
FROM ${RELATIONS} HAVING bool_or(relkind IN ('r', 'p'));`;

/** The roles in which a users Job keeps each database's access levels. Their names end in `_owner`, `_rw` and `_ro`. */
const GROUPS = "pg_roles WHERE starts_with(shobj_description(oid, 'pg_authid'), 'cdk8s-cloud-database group ')";

/** What an owner cannot create, or what `pg_dump` would leave out or commit early. */
const REFUSALS = String.raw`\o refusals
SELECT reason FROM (
  SELECT format('the table %s is hidden from the source''s login by row-level security: copy from an OWNER user', c.oid::regclass)
  FROM ${RELATIONS} AND relkind = 'r' AND row_security_active(c.oid)
  UNION ALL
  SELECT format('the source''s login may not read %s: grant it SELECT, or copy from an OWNER user', c.oid::regclass)
  FROM ${RELATIONS} AND relkind IN ('r', 'p', 'S')
    AND NOT (has_table_privilege(c.oid, 'SELECT') AND has_schema_privilege(n.oid, 'USAGE'))
  UNION ALL
  SELECT format('the source has %s large objects, such as %s: move them into bytea columns, or use pg_dump', count(*), min(oid))
  FROM pg_largeobject_metadata HAVING count(*) > 0
  UNION ALL
  SELECT format('the source has the event trigger %I, which an owner cannot create: drop it there, or use pg_dump', evtname)
  FROM pg_event_trigger t WHERE ${notInExtension('pg_event_trigger', 't.oid')}
  UNION ALL
  SELECT format('the source has the foreign server %I, whose logins cannot be read: drop it there, or use pg_dump', srvname)
  FROM pg_foreign_server s WHERE ${notInExtension('pg_foreign_server', 's.oid')}
  UNION ALL
  SELECT format('the source has PostgreSQL %s, and a copy cannot go to an older major version: upgrade the target', setting)
  FROM pg_settings WHERE name = 'server_version' AND current_setting('server_version_num')::int / 10000 > :major
) AS _ (reason) LIMIT 50;`;

/** What belongs to the source's server and not to its data. */
const NOTES = String.raw`\o notes
SELECT format('copying %s tables from %I, which has %s', count(*), current_database(),
  pg_size_pretty(sum(pg_table_size(c.oid))))
FROM ${RELATIONS} AND relkind = 'r';
SELECT format('not copied: the publication %I', pubname) FROM pg_publication;
SELECT format('not copied: the subscription %I', subname)
FROM pg_subscription JOIN pg_database d ON d.oid = subdbid WHERE datname = current_database();
SELECT format('not copied: the setting %s of ALTER DATABASE', split_part(unnest(setconfig), '=', 1))
FROM pg_db_role_setting JOIN pg_database d ON d.oid = setdatabase WHERE datname = current_database() AND setrole = 0;
SELECT format('not copied: the collation %s. Text is sorted by %s', datcollate, :'collation')
FROM pg_database WHERE datname = current_database() AND datcollate <> :'collation';
SELECT DISTINCT format('not copied: the tablespace %I', spcname)
FROM pg_tablespace t, ${RELATIONS} AND t.oid = reltablespace;
SELECT DISTINCT format('not copied: the default privileges for %s', grantee::regrole) FROM pg_default_acl, aclexplode(defaclacl)
WHERE grantee NOT IN (0, defaclrole) AND (defaclnamespace <> 0 OR grantee NOT IN (SELECT oid FROM ${GROUPS}));`;

/** The target may have a schema already, which then is not the owner's to create or to comment on. */
const SCHEMAS = String.raw`\o schemas.sql
SELECT format('SELECT pg_temp.require_extensions(%L);', jsonb_object_agg(extname, extnamespace::regnamespace)) FROM pg_extension;
SELECT format('SELECT pg_temp.create_schema(%L, %L);', nspname, obj_description(oid, 'pg_namespace'))
FROM pg_namespace n WHERE ${OWN_SCHEMA} AND ${notInExtension('pg_namespace', 'n.oid')};`;

/** Even with no rows to add, the owner may not write to an extension's table, such as PostGIS's `spatial_ref_sys`. */
const UNCHANGED_TABLES = String.raw`\o excluded
SELECT format('SELECT %L WHERE NOT EXISTS (SELECT FROM %s %s)',
  '--exclude-table-data=' || tbl::regclass, tbl::regclass, condition)
FROM pg_extension, unnest(extconfig, extcondition) AS _ (tbl, condition) \gexec`;

/**
 * One row for each privilege that was granted. `level` is set for a grantee that is one of our groups.
 *
 * What our owner group owns also gets a row without a privilege, which takes the target's default privileges away. So a
 * migration's `REVOKE` holds in the copy, where that migration does not run again.
 */
const GRANTS = String.raw`\o grants
COPY (
  WITH groups AS (
    SELECT oid, substring(rolname FROM '[a-z]+$') AS level FROM ${GROUPS}
  ), objects (object, columns, owner, acl) AS (
    SELECT CASE relkind WHEN 'S' THEN 'SEQUENCE ' ELSE 'TABLE ' END || c.oid::regclass, '', relowner, relacl
    FROM ${RELATIONS} AND relkind IN ('r', 'p', 'v', 'm', 'S')
    UNION ALL
    SELECT 'TABLE ' || c.oid::regclass, format(' (%I)', attname), relowner, attacl
    FROM pg_attribute, ${RELATIONS} AND attrelid = c.oid AND attacl IS NOT NULL AND NOT attisdropped
    UNION ALL
    SELECT 'ROUTINE ' || p.oid::regprocedure, '', proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace WHERE ${OWN_SCHEMA}
      AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype IN ('e', 'i'))
    UNION ALL
    SELECT 'TYPE ' || t.oid::regtype, '', typowner, typacl
    FROM pg_type t JOIN pg_namespace n ON n.oid = typnamespace
    WHERE ${OWN_SCHEMA} AND typacl IS NOT NULL AND typtype <> 'm' AND ${notInExtension('pg_type', 't.oid')}
    UNION ALL
    SELECT format('SCHEMA %I', nspname), '', nspowner, nspacl
    FROM pg_namespace n WHERE ${OWN_SCHEMA} AND ${notInExtension('pg_namespace', 'n.oid')}
  )
  SELECT object, NULL, NULL, NULL, false FROM objects JOIN groups ON oid = owner WHERE columns = ''
  UNION ALL
  SELECT object, privilege_type || columns, (SELECT rolname FROM pg_roles WHERE oid = grantee), level, is_grantable
  FROM objects, aclexplode(acl) LEFT JOIN groups ON groups.oid = grantee
  WHERE grantee <> owner AND (grantee <> 0 OR owner IN (SELECT oid FROM groups))
) TO STDOUT;`;

/** Prints the name of the transaction's snapshot. Unless the copy is refused, it then keeps its tables from being altered. */
export const INSPECT_SOURCE = String.raw`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
SET search_path = pg_catalog;
SET row_security = off;
${REFUSALS}
\o
SELECT pg_export_snapshot();`;

/** Prints a line when the files are written. */
export const DESCRIBE_SOURCE = String.raw`SELECT format('LOCK TABLE ONLY %s IN ACCESS SHARE MODE', c.oid::regclass)
FROM ${RELATIONS} AND relkind = 'r' \gexec
${NOTES}
${SCHEMAS}
${UNCHANGED_TABLES}
${GRANTS}
\o
SELECT 'described';`;

/** Prints a line when the file is written. It runs while `pg_dump` does, on the same snapshot. */
export const COUNT_SOURCE = String.raw`\o counts.sql
SELECT format('SELECT format(%L, %L, count(*)) FROM ONLY %s', 'SELECT pg_temp.expect_rows(%L, %s);', name, name)
FROM (SELECT c.oid::regclass::text AS name FROM ${RELATIONS} AND relkind = 'r') AS _ \gexec
\o
SELECT 'counted';`;
