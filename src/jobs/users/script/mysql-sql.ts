/** Which program made which login, and what it was granted. A backup of the instance has them too. */
export const RECORDS = `
CREATE TABLE IF NOT EXISTS programs (program VARCHAR(320) PRIMARY KEY, ticket BIGINT NOT NULL, digest VARCHAR(64) NOT NULL);
CREATE TABLE IF NOT EXISTS logins (
  login VARCHAR(130) PRIMARY KEY, program VARCHAR(320) NOT NULL, method VARCHAR(64) NOT NULL, digest VARCHAR(64) NOT NULL,
  db VARCHAR(64), granted TEXT
);
CREATE TABLE IF NOT EXISTS grants (
  login VARCHAR(130), place VARCHAR(64), list TEXT NOT NULL, digest VARCHAR(64) NOT NULL, PRIMARY KEY (login, place)
);
CREATE TABLE IF NOT EXISTS limits (login VARCHAR(130), name VARCHAR(64), PRIMARY KEY (login, name));`;

/** MySQL has conditions and loops only in procedures. They are made anew by each run, which holds the lock. */
export const PROCEDURES = `
DELIMITER //
DROP PROCEDURE IF EXISTS run //
CREATE PROCEDURE run(sql_text TEXT) SQL SECURITY INVOKER
BEGIN
  SET @sql_text = sql_text;
  PREPARE prepared FROM @sql_text;
  EXECUTE prepared;
  DEALLOCATE PREPARE prepared;
END //

DROP PROCEDURE IF EXISTS fail //
CREATE PROCEDURE fail(message VARCHAR(128)) SQL SECURITY INVOKER
  SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = message //

DROP PROCEDURE IF EXISTS begin_run //
CREATE PROCEDURE begin_run(me VARCHAR(320), my_ticket BIGINT, my_digest VARCHAR(64)) SQL SECURITY INVOKER
BEGIN
  IF EXISTS (SELECT 1 FROM programs WHERE program = me AND ticket > my_ticket AND digest <> my_digest) THEN
    CALL fail('a newer Job has taken over');
  END IF;
  INSERT INTO programs VALUES (me, my_ticket, my_digest)
    ON DUPLICATE KEY UPDATE ticket = GREATEST(ticket, my_ticket), digest = my_digest;
  -- Version 2 recorded a login's one grant beside it.
  REPLACE INTO grants SELECT login, db, granted, '' FROM logins WHERE program = me AND db IS NOT NULL;
  UPDATE logins SET db = NULL, granted = NULL WHERE program = me;
END //

-- MariaDB is sent only hashes, which it refuses while it validates passwords strictly.
DROP PROCEDURE IF EXISTS require_hashes //
CREATE PROCEDURE require_hashes() SQL SECURITY INVOKER
  IF 0 /*M! + @@strict_password_validation */ AND EXISTS (
    SELECT 1 FROM information_schema.plugins WHERE plugin_type = 'PASSWORD VALIDATION' AND plugin_status = 'ACTIVE'
  ) THEN
    CALL fail('a password validation plugin refuses hashed passwords; set the parameter strict_password_validation to 0');
  END IF //

-- The record comes before the login, so a login without one is someone else's. One of IAM's is only granted to.
DROP PROCEDURE IF EXISTS reserve_login //
CREATE PROCEDURE reserve_login(me VARCHAR(320), who VARCHAR(130), how VARCHAR(64), my_digest VARCHAR(64)) SQL SECURITY INVOKER
BEGIN
  IF COALESCE(
    (SELECT program <> me OR method <> how FROM logins WHERE login = who),
    how <> 'cloud'
      AND EXISTS (SELECT 1 FROM mysql.user WHERE user = who AND CONVERT(plugin USING utf8mb4) COLLATE utf8mb4_bin <> how)
  ) THEN
    CALL fail(CONCAT('the user "', who, '" exists, and this program did not make it; give the user another name'));
  END IF;
  INSERT INTO logins (login, program, method, digest) VALUES (who, me, how, my_digest) ON DUPLICATE KEY UPDATE digest = my_digest;
END //

-- MySQL refuses CREATE USER IF NOT EXISTS for a login that has made a view. A password policy refuses a login with none,
-- so it starts locked, with one that is replaced before it is unlocked.
DROP PROCEDURE IF EXISTS create_login //
CREATE PROCEDURE create_login(who VARCHAR(130), how VARCHAR(64), argument TEXT) SQL SECURITY INVOKER
  IF NOT EXISTS (SELECT 1 FROM mysql.user WHERE user = who AND host = '%') THEN
    CALL run(CONCAT('CREATE USER ', QUOTE(who), '@''%'' IDENTIFIED ', IF(how = 'password',
      IF(VERSION() LIKE '%MariaDB%', CONCAT('BY PASSWORD ''*', REPEAT('0', 40), ''' ACCOUNT LOCK'),
        CONCAT('BY ''Locked-', CONVERT(UUID() USING utf8mb4) COLLATE utf8mb4_bin, ''' ACCOUNT LOCK')),
      CONCAT('WITH ', how, ' AS ', QUOTE(argument)))));
  END IF //

DROP PROCEDURE IF EXISTS require_login //
CREATE PROCEDURE require_login(who VARCHAR(130)) SQL SECURITY INVOKER
  IF NOT EXISTS (SELECT 1 FROM mysql.user WHERE user = who AND host = '%') THEN
    CALL fail(CONCAT('waiting for the cloud to create the IAM login "', who, '"'));
  END IF //

DROP PROCEDURE IF EXISTS create_database //
CREATE PROCEDURE create_database(place VARCHAR(64), locale VARCHAR(64), main VARCHAR(64)) SQL SECURITY INVOKER
BEGIN
  DECLARE actual VARCHAR(64);
  IF @@lower_case_table_names > 0 AND place <> main AND LOWER(place) = LOWER(main) THEN
    CALL fail(CONCAT('"', place, '" is the main database, since lower_case_table_names is set; choose another name'));
  END IF;
  CALL run(CONCAT('CREATE DATABASE IF NOT EXISTS "', REPLACE(place, '"', '""'), '"',
    IF(locale = '', '', CONCAT(' COLLATE ', QUOTE(locale)))));
  SET actual = (SELECT MIN(default_collation_name) FROM information_schema.schemata
    WHERE CONVERT(schema_name USING utf8mb4) COLLATE utf8mb4_bin = IF(@@lower_case_table_names > 0, LOWER(place), place));
  IF locale <> '' AND REPLACE(actual, 'utf8mb3', 'utf8') <> REPLACE(locale, 'utf8mb3', 'utf8') THEN
    CALL fail(LEFT(CONCAT('the database "', place, '" has the collation ', actual, '; set locale to that, or remove it'), 128));
  END IF;
END //

-- An empty value lifts a limit that an earlier run has set, and leaves one that was set by hand.
DROP PROCEDURE IF EXISTS set_limit //
CREATE PROCEDURE set_limit(who VARCHAR(130), what VARCHAR(64), amount VARCHAR(64)) SQL SECURITY INVOKER
  IF amount <> '' OR EXISTS (SELECT 1 FROM limits WHERE login = who AND name = what) THEN
    REPLACE INTO limits VALUES (who, what);
    CALL run(CONCAT('ALTER USER ', QUOTE(who), '@''%'' WITH ', what, ' ', IF(amount = '', '0', amount + 0)));
    DELETE FROM limits WHERE login = who AND name = what AND amount = '';
  END IF //

-- In a grant, _ and % are wildcards. With partial_revokes they are not, and the escaped form would name another database.
DROP PROCEDURE IF EXISTS change_grant //
CREATE PROCEDURE change_grant(verb TEXT, list TEXT, place TEXT, who VARCHAR(130)) SQL SECURITY INVOKER
BEGIN
  DECLARE slash CHAR(1) DEFAULT CHAR(92 USING utf8mb4);
  -- There is no such grant to revoke.
  DECLARE CONTINUE HANDLER FOR 1141 BEGIN END;
  IF 0 /*!80016 + @@partial_revokes */ = 0 THEN
    SET place = REPLACE(REPLACE(REPLACE(place, slash, CONCAT(slash, slash)), '_', CONCAT(slash, '_')), '%', CONCAT(slash, '%'));
  END IF;
  IF list <> '' THEN
    CALL run(CONCAT(verb, ' ', list, ' ON ', IF(place = '', '*', CONCAT('"', REPLACE(place, '"', '""'), '"')), '.* ',
      IF(verb = 'GRANT', 'TO ', 'FROM '), QUOTE(who), '@''%'''));
  END IF;
END //

DROP PROCEDURE IF EXISTS end_session //
CREATE PROCEDURE end_session(who VARCHAR(130), thread BIGINT) SQL SECURITY INVOKER
BEGIN
  -- It has ended by itself.
  DECLARE CONTINUE HANDLER FOR 1094 BEGIN END;
  -- The master may not end it, and there is no such procedure.
  DECLARE CONTINUE HANDLER FOR 1305, 1370
    SELECT CONCAT('warning: the session ', thread, ' of "', who, '" remains, since the master user lacks CONNECTION_ADMIN');
  BEGIN
    -- On RDS, the master ends another user's session through this procedure.
    DECLARE CONTINUE HANDLER FOR 1095 CALL mysql.rds_kill(thread);
    CALL run(CONCAT('KILL ', thread));
  END;
END //

-- A session outlives its login's lock, and keeps the privileges that it had on its database.
DROP PROCEDURE IF EXISTS end_sessions //
CREATE PROCEDURE end_sessions(who VARCHAR(130)) SQL SECURITY INVOKER
BEGIN
  DECLARE thread BIGINT DEFAULT 0;
  WHILE thread IS NOT NULL DO
    SET thread = (SELECT MIN(id) FROM information_schema.processlist WHERE user = who AND id > thread);
    IF thread IS NOT NULL THEN
      CALL end_session(who, thread);
    END IF;
  END WHILE;
END //

-- An empty place is the whole instance.
DROP PROCEDURE IF EXISTS grant_access //
CREATE PROCEDURE grant_access(who VARCHAR(130), db_name VARCHAR(64), wanted TEXT, unwanted TEXT) SQL SECURITY INVOKER
BEGIN
  DECLARE differs BOOLEAN DEFAULT EXISTS (SELECT 1 FROM grants WHERE login = who AND place = db_name AND list <> wanted);
  IF EXISTS (SELECT 1 FROM mysql.user WHERE user = who AND host = '%') THEN
    CALL change_grant('REVOKE', unwanted, db_name, who);
    IF differs THEN
      CALL end_sessions(who);
    END IF;
    REPLACE INTO grants SELECT who, db_name, wanted, digest FROM logins WHERE login = who;
    CALL change_grant('GRANT', wanted, db_name, who);
    IF differs THEN
      CALL end_sessions(who);
    END IF;
  END IF;
END //

-- Takes from the logins that stay, and from removed ones of IAM's, each grant that this run has not renewed.
DROP PROCEDURE IF EXISTS revoke_removed //
CREATE PROCEDURE revoke_removed(me VARCHAR(320), my_digest VARCHAR(64)) SQL SECURITY INVOKER
BEGIN
  DECLARE who VARCHAR(130);
  DECLARE db_name VARCHAR(64);
  DECLARE old_list TEXT;
  DECLARE stale CURSOR FOR SELECT login, place, list FROM grants JOIN logins USING (login)
    WHERE program = me AND grants.digest <> my_digest AND (logins.digest = my_digest OR method <> 'password');
  DECLARE EXIT HANDLER FOR NOT FOUND BEGIN END;
  OPEN stale;
  LOOP
    FETCH stale INTO who, db_name, old_list;
    CALL change_grant('REVOKE', old_list, db_name, who);
    CALL end_sessions(who);
    DELETE FROM grants WHERE login = who AND place = db_name;
  END LOOP;
END //

-- A locked login keeps its privileges, which its views and routines run with.
DROP PROCEDURE IF EXISTS lock_removed //
CREATE PROCEDURE lock_removed(me VARCHAR(320), my_digest VARCHAR(64)) SQL SECURITY INVOKER
BEGIN
  DECLARE who VARCHAR(130) DEFAULT '';
  WHILE who IS NOT NULL DO
    SET who = (SELECT MIN(login) FROM logins WHERE program = me AND digest <> my_digest AND login > who);
    IF (SELECT method FROM logins WHERE login = who) = 'password' THEN
      CALL run(CONCAT('ALTER USER IF EXISTS ', QUOTE(who), '@''%'' ACCOUNT LOCK'));
      CALL end_sessions(who);
    ELSEIF who IS NOT NULL THEN
      DELETE FROM logins WHERE login = who;
    END IF;
  END WHILE;
END //
DELIMITER ;`;
