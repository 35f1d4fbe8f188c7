/**
 * The SQL for what belongs to the whole instance: databases, groups and logins.
 *
 * Comments mark the roles that are ours:
 *
 * - A program's logins are members of one role without privileges, whose comment has the ticket and digest of the last run.
 * - A database has a group for each access level.
 * - A user reaches its groups through a link: a role that is dropped and made anew when the user loses one. After `pg_upgrade`
 *   from 15 or earlier, a membership counts as granted by the superuser, and the master can no longer revoke it.
 *   The link's comment records what else the last run gave the user, so that what someone set by hand is left alone.
 * - One of a user's two logins is a member of the other, and acts as it. So both own and may do the same.
 */

/** A new database takes no connection until its privileges are set. */
export const CREATE_DATABASES = `
SELECT format('CREATE DATABASE %I ALLOW_CONNECTIONS false', name) || CASE
  WHEN locale IS NULL THEN ''
  WHEN icu THEN format(' TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE %L', locale)
  ELSE format(' TEMPLATE template0 LC_COLLATE %L LC_CTYPE %L', locale, locale) END
FROM jsonb_to_recordset(current_setting('cdk8s.input')::jsonb -> 'databases') AS wanted (name text, locale text, icu boolean)
WHERE name NOT IN (SELECT datname FROM pg_database) \\gexec`;

export const ROLE_HELPERS = `
CREATE VIEW pg_temp.roles AS SELECT oid, rolname::text AS name, rolcanlogin, rolinherit, rolreplication, rolconnlimit,
  coalesce(substring(shobj_description(oid, 'pg_authid') FROM '^cdk8s-cloud-database (.*)'), '') AS mark FROM pg_roles;

CREATE FUNCTION pg_temp.id(name text) RETURNS oid LANGUAGE sql STABLE AS 'SELECT to_regrole(quote_ident(name))::oid';

CREATE FUNCTION pg_temp.groups_of(login text) RETURNS SETOF pg_temp.roles LANGUAGE sql STABLE AS
  'SELECT * FROM pg_temp.roles WHERE oid = ANY (ARRAY(SELECT roleid FROM pg_auth_members WHERE member = pg_temp.id(login)))';

CREATE PROCEDURE pg_temp.run(statement text, VARIADIC parts text[]) LANGUAGE plpgsql AS
  'BEGIN EXECUTE format(statement, VARIADIC parts); END';

-- From version 16 the master can alter only the roles of which it is an admin, also those that an upgrade brought along.
CREATE PROCEDURE pg_temp.manage(name text, mark text) LANGUAGE plpgsql AS $$
DECLARE
  is_old constant boolean := current_setting('server_version_num')::int < 160000;
BEGIN
  IF pg_temp.id(name) IS NULL THEN
    CALL pg_temp.run('CREATE ROLE %I', name);
  END IF;
  CALL pg_temp.run('COMMENT ON ROLE %I IS %L', name, 'cdk8s-cloud-database ' || mark);
  IF (is_old OR mark ~ '^(group|login)') AND NOT EXISTS (
    SELECT FROM pg_auth_members WHERE roleid = pg_temp.id(name) AND member = pg_temp.id(current_user) AND admin_option = is_old
  ) AND NOT pg_has_role(name, current_user, 'MEMBER') THEN
    CALL pg_temp.run('GRANT %I TO CURRENT_USER%s', name, CASE WHEN is_old THEN ' WITH ADMIN OPTION' END);
  END IF;
END $$;

CREATE PROCEDURE pg_temp.add_member(grp text, login text) LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM pg_auth_members WHERE roleid = pg_temp.id(grp) AND member = pg_temp.id(login)) THEN
    CALL pg_temp.run('GRANT %I TO %I', grp, login);
  END IF;
END $$;

-- Makes these logins members of these groups through a link, and says whether one of them has lost something.
CREATE FUNCTION pg_temp.link(link text, groups text[], logins text[], mark text, anew boolean) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
  loses constant boolean := EXISTS (SELECT FROM pg_temp.groups_of(link) WHERE name <> ALL (groups)) OR EXISTS (
    SELECT FROM pg_auth_members
    WHERE roleid = pg_temp.id(link) AND pg_get_userbyid(member) <> ALL (logins || current_user::text));
  item text;
BEGIN
  IF loses OR anew THEN
    CALL pg_temp.run('DROP ROLE IF EXISTS %I', link);
  END IF;
  IF cardinality(groups) > 0 THEN
    CALL pg_temp.manage(link, mark);
    FOREACH item IN ARRAY groups LOOP
      CALL pg_temp.add_member(item, link);
    END LOOP;
    FOREACH item IN ARRAY logins LOOP
      CALL pg_temp.add_member(link, item);
    END LOOP;
  END IF;
  RETURN loses;
END $$;

CREATE PROCEDURE pg_temp.set_attribute(name text, attribute text, is_on boolean) LANGUAGE plpgsql AS $$
BEGIN
  -- A server in the cluster has this function, since up to version 15 only a superuser may give that attribute.
  IF attribute = 'REPLICATION' AND to_regproc('pg_catalog.cdk8s_set_replication') IS NOT NULL THEN
    PERFORM pg_catalog.cdk8s_set_replication(name, is_on);
  ELSE
    CALL pg_temp.run('ALTER ROLE %I %s%s', name, CASE WHEN NOT is_on THEN 'NO' END, attribute);
  END IF;
END $$;

-- An empty name of a database stands for all of them.
CREATE FUNCTION pg_temp.settings_of(login text) RETURNS TABLE (database text, name text, value text) LANGUAGE sql STABLE AS $$
  SELECT coalesce(datname::text, ''), lower(split_part(item, '=', 1)), substr(item, strpos(item, '=') + 1)
  FROM pg_db_role_setting LEFT JOIN pg_database d ON d.oid = setdatabase, unnest(setconfig) item
  WHERE setrole = pg_temp.id(login)
$$;

CREATE PROCEDURE pg_temp.set_setting(login text, database text, name text, value text) LANGUAGE plpgsql AS $$
DECLARE
  head constant text := format('ALTER ROLE %I %s', login, 'IN DATABASE ' || quote_ident(nullif(database, '')));
  own text;
BEGIN
  IF value IS NULL THEN
    CALL pg_temp.run('%s RESET %I', head, name);
  ELSIF name ~ '^(search_path|temp_tablespaces|.*_preload_libraries)\\Z' THEN
    -- As a literal, a list would become one item.
    own := current_setting(name);
    EXECUTE format(
      'SELECT pg_catalog.set_config(%L, %L, true); %s SET %I FROM CURRENT; SELECT pg_catalog.set_config(%L, %L, true)',
      name, value, head, name, name, own);
  ELSE
    CALL pg_temp.run('%s SET %I = %L', head, name, value);
  END IF;
END $$;`;

const BEGIN_RUN = `
DO $$
DECLARE
  input constant jsonb := current_setting('cdk8s.input');
  last_run constant text[] := (SELECT string_to_array(mark, ' ') FROM pg_temp.roles WHERE oid = pg_temp.id(input ->> 'members'));
  db record;
  grp text;
  actual text;
BEGIN
  IF last_run[2]::bigint > (input ->> 'ticket')::bigint AND last_run[3] <> input ->> 'digest' THEN
    RAISE 'a newer Job has taken over';
  END IF;
  CALL pg_temp.manage(input ->> 'members',
    concat_ws(' ', 'users', greatest(last_run[2]::bigint, (input ->> 'ticket')::bigint), input ->> 'digest'));

  FOR db IN SELECT * FROM jsonb_to_recordset(input -> 'databases') AS _ (name text, shared boolean, groups jsonb, locale text)
  WHERE shared LOOP
    SELECT coalesce(d ->> 'datlocale', d ->> 'daticulocale', d ->> 'datcollate') INTO actual
    FROM pg_database, to_jsonb(pg_database) d WHERE datname = db.name;
    IF lower(replace(actual, '-', '')) <> lower(replace(db.locale, '-', '')) THEN
      RAISE 'the database "%" has the locale "%", which cannot change; set locale to that, or remove it', db.name, actual;
    END IF;
    FOR grp IN SELECT value FROM jsonb_each_text(db.groups) LOOP
      IF EXISTS (SELECT FROM pg_temp.roles WHERE oid = pg_temp.id(grp) AND mark <> 'group ' || db.name) THEN
        RAISE 'the role "%" exists, and its name is needed for the users of the database "%"; rename it', grp, db.name;
      END IF;
      CALL pg_temp.manage(grp, 'group ' || db.name);
      CALL pg_temp.run('GRANT CONNECT ON DATABASE %I TO %I', db.name, grp);
    END LOOP;
    CALL pg_temp.run('GRANT CREATE, TEMPORARY ON DATABASE %I TO %I', db.name, db.groups ->> 'owner');
    CALL pg_temp.run('GRANT TEMPORARY ON DATABASE %I TO %I', db.name, db.groups ->> 'read-write');
    IF NOT has_database_privilege(db.groups ->> 'owner', db.name, 'CREATE') THEN
      RAISE 'the master user "%" cannot grant on the database "%"; make it the owner', current_user, db.name;
    END IF;
  END LOOP;
END $$;`;

const CREATE_LOGINS = `
DO $$
DECLARE
  input constant jsonb := current_setting('cdk8s.input');
  members constant text := input ->> 'members';
  login record;
  was_iam boolean;
BEGIN
  FOR login IN SELECT * FROM jsonb_to_recordset(input -> 'logins') AS _ (name text, password boolean, iam text) LOOP
    IF pg_temp.id(login.name) IS NOT NULL THEN
      -- A login of IAM's that no program has is only granted to.
      IF login.name = current_user OR NOT coalesce(
          (SELECT min(name) FROM pg_temp.groups_of(login.name) WHERE mark ~ '^users ') = members,
          NOT login.password AND (login.iam IS NULL OR pg_has_role(login.name, login.iam, 'MEMBER'))) THEN
        RAISE 'the role "%" exists, and this program did not make it; give the user another name', login.name;
      END IF;
    ELSIF login.iam IS NOT NULL THEN
      -- From version 16 a role's creator becomes its member. The master would so join IAM's role, and lose its password login.
      was_iam := pg_has_role(login.iam, 'MEMBER');
      CREATE ROLE cdk8s_creator CREATEROLE;
      GRANT cdk8s_creator TO CURRENT_USER;
      SET LOCAL ROLE cdk8s_creator;
      EXECUTE format('CREATE ROLE %I LOGIN', login.name);
      RESET ROLE;
      DROP ROLE cdk8s_creator;
      CALL pg_temp.add_member(login.iam, login.name);
      IF pg_has_role(login.iam, 'MEMBER') AND NOT was_iam THEN
        RAISE 'creating "%" would make the master user a member of %, and so lock it out', login.name, login.iam;
      END IF;
    ELSIF login.password THEN
      CALL pg_temp.manage(login.name, 'login');
    ELSE
      -- The cloud has not created it yet.
      CONTINUE;
    END IF;
    CALL pg_temp.add_member(members, login.name);
  END LOOP;
END $$;`;

/** What the two logins of a user have beside their groups. Those that are not in `verifiers` are locked. */
const SET_LOGINS = `
CREATE PROCEDURE pg_temp.set_logins(logins text[], wanted jsonb, earlier jsonb) LANGUAGE plpgsql AS $$
DECLARE
  newest constant text := wanted ->> 'current';
  other constant text := (array_remove(logins, newest))[1];
  -- Where neither acts as the other yet, the one in use stays as it is.
  acting constant text := coalesce(
    (SELECT min(name) FROM unnest(logins) login, pg_temp.groups_of(login) WHERE name = ANY (logins)),
    (SELECT name FROM unnest(logins) name WHERE name = wanted ->> 'published'), logins[1]);
  replicating text[] := ARRAY(SELECT name FROM unnest(logins) name JOIN pg_temp.roles USING (name) WHERE rolreplication);
  login text;
  item record;
  carried int;
BEGIN
  FOREACH login IN ARRAY logins LOOP
    CALL pg_temp.manage(login, 'login');
    IF login <> acting THEN
      CALL pg_temp.add_member(acting, login);
    END IF;
  END LOOP;
  -- Up to version 15 only a superuser may alter a role that has this attribute. No other session sees that it is off.
  FOREACH login IN ARRAY replicating LOOP
    CALL pg_temp.set_attribute(login, 'REPLICATION', false);
  END LOOP;

  -- A rotation: the new login gets what was set on the old one. With no record of the last run, it only gains.
  IF newest IS NOT NULL AND other IS NOT NULL AND newest IS DISTINCT FROM earlier ->> 'current' THEN
    FOR item IN
      SELECT database, name, was.value FROM pg_temp.settings_of(other) was FULL JOIN pg_temp.settings_of(newest) has
      USING (database, name) WHERE was.value IS DISTINCT FROM has.value AND (earlier IS NOT NULL OR has.value IS NULL)
    LOOP
      CALL pg_temp.set_setting(newest, item.database, item.name, item.value);
    END LOOP;
    SELECT was.rolconnlimit INTO carried FROM pg_roles was, pg_roles has
    WHERE was.rolname = other AND has.rolname = newest AND (earlier IS NOT NULL OR has.rolconnlimit < 0);
    IF FOUND THEN
      CALL pg_temp.run('ALTER ROLE %I CONNECTION LIMIT %s', newest, carried::text);
    END IF;
    replicating := CASE WHEN other = ANY (replicating) THEN logins WHEN earlier IS NULL THEN replicating ELSE ARRAY[]::text[] END;
  END IF;

  FOREACH login IN ARRAY logins LOOP
    -- An owner's login has no privileges but as its group, so whatever it creates is the group's.
    CALL pg_temp.run('ALTER ROLE %I %s %s PASSWORD %L %s', login,
      CASE WHEN wanted -> 'verifiers' ? login THEN 'LOGIN' ELSE 'NOLOGIN' END,
      CASE WHEN wanted -> 'inherits' = 'false' THEN 'NOINHERIT' ELSE 'INHERIT' END, wanted -> 'verifiers' ->> login,
      'CONNECTION LIMIT ' || coalesce(wanted ->> 'limit', CASE WHEN earlier ? 'limit' THEN '-1' END));
    FOR item IN
      SELECT database, name, CASE WHEN want.name IS NOT NULL THEN coalesce(want.value, acting) END AS value
      FROM jsonb_to_recordset(wanted -> 'settings') AS want (database text, name text, value text)
      FULL JOIN pg_temp.settings_of(login) has USING (database, name)
      WHERE coalesce(want.value, acting) IS DISTINCT FROM has.value AND want.name IS NOT NULL OR want.name IS NULL AND (
        name = 'role' OR earlier -> 'settings' @> jsonb_build_array(jsonb_build_object('database', database, 'name', name)))
    LOOP
      CALL pg_temp.set_setting(login, item.database, item.name, item.value);
    END LOOP;
  END LOOP;
  FOREACH login IN ARRAY replicating LOOP
    CALL pg_temp.set_attribute(login, 'REPLICATION', true);
  END LOOP;
END $$;`;

/** Brings each of the program's users to what it must have. One that is no longer declared must have nothing. */
const SET_USERS = `
DO $$
DECLARE
  input constant jsonb := current_setting('cdk8s.input');
  of_rds constant boolean := pg_temp.id('rds_replication') IS NOT NULL;
  u record;
  item record;
  login text;
  link text;
  earlier jsonb;
  groups text[];
  holders text[];
  attributes jsonb;
  loses boolean;
  flips boolean;
  demoted text[] := ARRAY[]::text[];
BEGIN
  FOR u IN
    SELECT has.*, wanted FROM (
      SELECT CASE WHEN mark = 'login' THEN left(name, -1) || 'a' ELSE name END AS key, mark = 'login' AS has_password,
        array_agg(name ORDER BY name) AS logins, bool_or(rolinherit) AS inherits,
        array_agg(name) FILTER (WHERE rolcanlogin) AS open
      FROM pg_temp.roles WHERE name <> current_user
        AND oid IN (SELECT member FROM pg_auth_members WHERE roleid = pg_temp.id(input ->> 'members')) GROUP BY 1, 2
    ) has LEFT JOIN jsonb_array_elements(input -> 'users') wanted ON wanted ->> 'key' = has.key
  LOOP
    link := CASE WHEN length(u.key) <= 45 THEN u.key ELSE left(encode(sha256(convert_to(u.key, 'UTF8')), 'hex'), 45) END;
    earlier := (SELECT substr(mark, 6)::jsonb FROM pg_temp.roles WHERE oid = pg_temp.id('cdk8s_access_' || link));
    groups := ARRAY(SELECT jsonb_array_elements_text(u.wanted -> 'groups'));
    holders := u.logins || ARRAY(SELECT value FROM jsonb_each_text(u.wanted -> 'owns'));
    flips := u.has_password AND u.inherits <> coalesce((u.wanted -> 'inherits')::boolean, true);
    loses := u.wanted IS NULL;
    IF u.has_password THEN
      CALL pg_temp.set_logins(u.logins, u.wanted, earlier);
      demoted := demoted || ARRAY(SELECT name FROM unnest(u.open) name WHERE NOT u.wanted -> 'verifiers' ? name);
    END IF;

    -- A login has no group of ours but through its link.
    FOR item IN
      SELECT holder, name, substr(mark, 7) AS database
      FROM unnest(u.logins || ('cdk8s_access_' || link)) holder, pg_temp.groups_of(holder) WHERE mark ~ '^group '
    LOOP
      IF item.holder = ANY (u.logins) THEN
        CALL pg_temp.run('REVOKE %I FROM %I', item.name, item.holder);
      END IF;
      CONTINUE WHEN item.name = ANY (groups);
      loses := true;
      FOR login IN SELECT unnest(u.logins) FROM pg_database WHERE u.has_password AND datname = item.database LOOP
        CALL pg_temp.run('REVOKE ALL ON DATABASE %I FROM %I', item.database, login);
      END LOOP;
    END LOOP;
    FOR item IN SELECT key AS database, name FROM jsonb_each(u.wanted -> 'owns'), unnest(u.logins) name LOOP
      CALL pg_temp.run('GRANT CONNECT ON DATABASE %I TO %I', item.database, item.name);
    END LOOP;

    SELECT coalesce(jsonb_agg(jsonb_build_object('holder', holder, 'attribute', attribute)), '[]') INTO attributes
    FROM unnest(holders) holder, (VALUES ('create-database', 'CREATEDB'), ('replication', 'REPLICATION')) _ (privilege, attribute)
    WHERE u.wanted -> 'privileges' ? privilege AND NOT (of_rds AND privilege = 'replication');
    PERFORM pg_temp.link('cdk8s_access_' || link, groups, u.logins, text 'link ' || jsonb_strip_nulls(jsonb_build_object(
      'current', u.wanted -> 'current', 'limit', u.wanted -> 'limit', 'attributes', attributes,
      'settings', (SELECT jsonb_agg(setting - 'value') FROM jsonb_array_elements(u.wanted -> 'settings') setting))), flips);
    groups := ARRAY(
      SELECT grp FROM (VALUES ('monitor', 'pg_monitor'), ('replication', 'rds_replication')) _ (privilege, grp)
      WHERE u.wanted -> 'privileges' ? privilege AND pg_temp.id(grp) IS NOT NULL);
    loses := pg_temp.link('cdk8s_privileges_' || link, groups, holders, 'privileges', flips) OR loses;
    FOR item IN
      SELECT given, given ->> 'holder' AS holder, given ->> 'attribute' AS attribute,
        attributes @> jsonb_build_array(given) AS stays
      FROM jsonb_array_elements(attributes || coalesce(earlier -> 'attributes', '[]')) given GROUP BY given
    LOOP
      loses := loses OR NOT item.stays;
      -- The group of a database's owners keeps what another owner has given it.
      IF item.stays OR NOT EXISTS (SELECT FROM pg_temp.roles WHERE mark ~ '^link ' AND strpos(mark, item.given::text) > 0) THEN
        CALL pg_temp.set_attribute(item.holder, item.attribute, item.stays);
      END IF;
    END LOOP;

    IF u.wanted IS NULL AND NOT u.has_password THEN
      CALL pg_temp.run('REVOKE %I FROM %I', input ->> 'members', u.key);
    END IF;
    IF loses THEN
      demoted := demoted || u.logins;
    END IF;
  END LOOP;
  PERFORM set_config('cdk8s.demoted', demoted::text, false);
END $$;`;

const CLOSE_DATABASES = `
DO $$
DECLARE
  db record;
  login text;
BEGIN
  FOR db IN
    SELECT name, shared, datallowconn AS is_open
    FROM jsonb_to_recordset(current_setting('cdk8s.input')::jsonb -> 'databases') AS _ (name text, shared boolean)
    JOIN pg_database ON datname = name
  LOOP
    -- Cloud SQL's imports and exports connect through this role.
    IF db.shared AND pg_temp.id('cloudsqlsuperuser') IS NOT NULL THEN
      CALL pg_temp.run('GRANT CONNECT, TEMPORARY ON DATABASE %I TO cloudsqlsuperuser', db.name);
    END IF;
    IF db.shared AND has_database_privilege('public', db.name, 'CONNECT') THEN
      -- The logins that others made keep what they had through PUBLIC.
      FOR login IN
        SELECT rolname FROM pg_roles WHERE db.is_open AND rolcanlogin AND NOT rolsuper AND rolname <> current_user
          AND NOT EXISTS (SELECT FROM pg_temp.groups_of(rolname) WHERE mark ~ '^users ')
      LOOP
        CALL pg_temp.run('GRANT CONNECT%s ON DATABASE %I TO %I',
          CASE WHEN has_database_privilege('public', db.name, 'TEMPORARY') THEN ', TEMPORARY' END, db.name, login);
      END LOOP;
      CALL pg_temp.run('REVOKE ALL ON DATABASE %I FROM PUBLIC', db.name);
      -- A REVOKE that has no effect only warns.
      IF has_database_privilege('public', db.name, 'CONNECT') THEN
        RAISE 'the master user "%" cannot revoke PUBLIC''s access to "%"; make it the owner', current_user, db.name;
      END IF;
    END IF;
    IF NOT db.is_open THEN
      CALL pg_temp.run('ALTER DATABASE %I ALLOW_CONNECTIONS true', db.name);
    END IF;
  END LOOP;
END $$;`;

/** A session outlives its login's lock, and keeps the role that it has set. */
const END_SESSIONS = `
SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = ANY (current_setting('cdk8s.demoted')::text[]);`;

/** One transaction. Sessions end before its commit too, since the run after an interrupted one finds nothing to revoke. */
export function roles(ofPooler = ''): string[] {
  return [
    'BEGIN;', BEGIN_RUN, CREATE_LOGINS, SET_LOGINS, SET_USERS, CLOSE_DATABASES, ofPooler, END_SESSIONS, 'COMMIT;', END_SESSIONS,
  ];
}

export const REQUIRE_LOGINS = `
DO $$
DECLARE
  missing text;
BEGIN
  FOR missing IN
    SELECT * FROM jsonb_array_elements_text(current_setting('cdk8s.input')::jsonb) EXCEPT SELECT rolname FROM pg_roles
  LOOP
    RAISE 'waiting for the cloud to create the IAM login "%"', missing;
  END LOOP;
END $$;`;
