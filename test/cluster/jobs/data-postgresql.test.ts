import { readFileSync } from 'node:fs';
import { ApiObject, Chart } from 'cdk8s';
import { copyWhileMigrating, DataProgram, Server } from './data/program';
import { startRdsServer } from './users/servers';
import { endJob } from '../gitops/support/job-runner';
import { sqlJob } from '../support/sql-apps';
import { ControlPlane, eventually, ref } from '../../support';
import { SqlAccess } from '../../../src';

jest.setTimeout(600_000);

const TABLES = "SELECT schemaname || '.' || tablename FROM pg_tables WHERE schemaname !~ '^(pg_|information_schema)' ORDER BY 1";
const WAITING = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted";

/** `pause(n)` waits while a test holds the lock `n` of the same database. */
const SHOP = `
CREATE FUNCTION pause(step int) RETURNS boolean LANGUAGE sql AS 'SELECT pg_advisory_xact_lock_shared(step) IS NOT NULL';
CREATE SCHEMA "Odd 'one:name";
COMMENT ON SCHEMA "Odd 'one:name" IS 'kept';
CREATE EXTENSION hstore SCHEMA "Odd 'one:name";
CREATE TYPE mood AS ENUM ('glad', 'sad');
CREATE TYPE span AS RANGE (subtype = float8);
CREATE TABLE people (id serial PRIMARY KEY, email citext UNIQUE, mood mood, photo bytea, tags "Odd 'one:name".hstore,
  shout text GENERATED ALWAYS AS (upper(email::text)) STORED);
CREATE INDEX ON people USING gin ((email::text) gin_trgm_ops);
INSERT INTO people (email, mood, photo) VALUES ('ann@real.example', 'glad', '\\x00ff'), ('bö@real.example', 'sad', NULL);
CREATE TABLE "Odd 'one:name"."a""b %s" (id int GENERATED ALWAYS AS IDENTITY, note text);
INSERT INTO "Odd 'one:name"."a""b %s" (note) VALUES (E'line\\n\\\\.\\nCOMMIT;');
CREATE TABLE events (at int, person int REFERENCES people, filler text CHECK (at <> 1 OR pause(1))) PARTITION BY RANGE (at);
CREATE TABLE events_all PARTITION OF events DEFAULT;
INSERT INTO events SELECT n, 1, repeat('x', 1000) FROM generate_series(1, 30000) n;
CREATE TABLE audit (who text, secret text);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO audit VALUES (OLD.email); RETURN NEW; END';
CREATE TRIGGER noted BEFORE UPDATE ON people FOR EACH ROW EXECUTE FUNCTION note();
CREATE VIEW glad AS SELECT email FROM people WHERE mood = 'glad';
CREATE MATERIALIZED VIEW emails AS SELECT email FROM people WHERE pause(3);
`;
const EXTENSIONS = ['citext', 'pg_trgm'];
const MASK = ["SELECT pause(2); UPDATE people SET email = id || '@masked.example'"];

let plane: ControlPlane;
const servers: Record<string, Server> = {};
const programs: DataProgram[] = [];
const shops: Record<string, DataProgram> = {};

async function database(version: string, extensions?: string[]): Promise<DataProgram> {
  const program = await DataProgram.create(plane.api, servers[version], extensions);
  programs.push(program);
  return program;
}

const as = ({ server }: DataProgram, login: Record<string, string>, ...sql: string[]) => server.as(login, ...sql);
const asOwner = (program: DataProgram, ...sql: string[]) => as(program, program.owner, ...sql);
const asSuperuser = (program: DataProgram, ...sql: string[]) =>
  as(program, { username: 'rdsadmin', password: 'administrator', database: program.name }, ...sql);
const waiting = (program: DataProgram, count: number) =>
  eventually(async () => expect(await asOwner(program, WAITING)).toEqual([String(count)]), { timeoutSeconds: 120 });

async function paused(program: DataProgram, step: number) {
  const session = await program.server.connect(program.owner);
  await session.query(`SELECT pg_advisory_lock(${step})`);
  return session;
}

beforeAll(async () => {
  plane = await ControlPlane.start();
  await Promise.all((['postgresql-14', 'postgresql-16', 'postgresql-18'] as const).map(async (name) => {
    servers[name.slice(-2)] = { ...(await startRdsServer(name)), name };
  }));
  await Promise.all(['14', '16'].map(async (version) => {
    const shop = (shops[version] = await database(version, EXTENSIONS));
    await asOwner(shop, SHOP, `REVOKE UPDATE, DELETE ON audit FROM ${shop.name}_rw;
      GRANT UPDATE (who) ON audit TO ${shop.name}_rw`);
  }));
});
afterEach(async () => {
  for (const program of programs) {
    const logs = program.pods.map((pod) => pod.log()).join('');
    await program.remove();
    expect([program.owner.password, 'real.example'].filter((secret) => logs.includes(secret))).toEqual([]);
  }
});
afterAll(async () => {
  await Promise.all(Object.values(servers).map((server) => server.stop()));
  await plane?.stop();
});

describe('a copy', () => {
  test.each([['14', '16'], ['16', '18']])('goes from %s to %s, masked, with owner, grants and sequences', async (from, to) => {
    const [shop, target] = [shops[from], await database(to, EXTENSIONS)];
    const job = await target.copy(shop, shop.reader, MASK);
    const logged = shop.server.log().length;

    const log = await target.finish(job);

    expect(log).toMatch(/copying 4 tables from data\d+, which has \d+ MB[^]*table "public.people"[^]*the copy is committed/);
    expect(log).not.toContain('not copied');
    expect(shop.server.log().slice(logged)).not.toMatch(/statement: (INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|GRANT|COMMENT)/);
    const read = (sql: string) => as(target, target.reader, sql);
    const masked = ['1@masked.example', '2@masked.example'];
    expect(await read('SELECT email FROM people ORDER BY id')).toEqual(masked);
    expect(await read('SELECT email FROM emails ORDER BY 1')).toEqual(masked);
    expect(await read("SELECT shout || encode(photo, 'hex') FROM people WHERE id = 1")).toEqual(['1@MASKED.EXAMPLE00ff']);
    expect(await read('TABLE audit')).toEqual([]);
    expect(await read('SELECT count(*) FROM events')).toEqual(['30000']);
    expect(await read('SELECT note FROM "Odd \'one:name"."a""b %s"')).toEqual(['line\n\\.\nCOMMIT;']);
    expect(await read("SELECT obj_description(oid, 'pg_namespace') FROM pg_namespace WHERE nspname ~ '^Odd'")).toEqual(['kept']);
    expect(await read("SELECT DISTINCT tableowner FROM pg_tables WHERE schemaname ~ '^(public|Odd)'"))
      .toEqual([`${target.name}_owner`]);
    expect(await read("SELECT count(*) > 0 FROM pg_stats WHERE tablename = 'people'")).toEqual(['true']);

    const write = (sql: string) => as(target, target.writer, sql);
    expect(await write("INSERT INTO people (email) VALUES ('new') RETURNING id")).toEqual(['3']);
    await write("UPDATE people SET mood = 'sad' WHERE id = 3");
    expect(await write("UPDATE audit SET who = who || '!' RETURNING who")).toEqual(['new!']);
    await expect(write("UPDATE audit SET secret = ''")).rejects.toThrow('permission denied');
    await expect(write('DELETE FROM cdk8s_cloud_database.loads')).rejects.toThrow('permission denied');
    await expect(write("INSERT INTO events VALUES (5, 99, '')")).rejects.toThrow('foreign key');
    await expect(as(target, target.reader, 'BEGIN READ WRITE', 'DELETE FROM people')).rejects.toThrow('permission denied');

    // Another Job, once the source is gone.
    const again = await target.copy(shop, shop.reader, ['DELETE FROM events']);
    await plane.api.delete(ref('v1', 'Secret', 'source', target.name));
    expect(await target.finish(again)).toMatch(/has run in this database before[^]*the edit has no effect/);
    expect(await read('SELECT count(*) FROM events')).toEqual(['30000']);
  });

  test('leaves nothing after a kill at any step or a cut stream, and of two at once one loads', async () => {
    const [shop, target] = [shops[16], await database('16', EXTENSIONS)];
    // The newest client, as a mirror's `sqlImage` may be.
    const job = await target.copy(shop, shop.owner, MASK, { sqlImage: 'mirror.example/postgres:18' });
    const expectNothing = async () => expect([await asOwner(target, TABLES), await target.isDone('copy')]).toEqual([[], false]);

    for (const step of [1, 2, 3]) {
      const [lock, pod] = [await paused(target, step), await target.pod(job)];
      const running = pod.run();
      await waiting(target, 1);
      await expect(as(target, target.reader, 'TABLE people')).rejects.toThrow('does not exist');
      await pod.kill(step === 2 ? 'SIGTERM' : 'SIGKILL');
      expect(await running).not.toBe(0);
      await lock.end();
      await expectNothing();
    }

    const lock = await paused(target, 1);
    const cut = target.run(job);
    await waiting(target, 1);
    const dumps = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'pg_dump'";
    expect(await shop.server.administer(dumps)).toEqual(['true']);
    await lock.end();
    expect(await cut).toEqual({ exitCode: 1, log: expect.stringContaining('the copy was interrupted, and has left nothing') });
    await expectNothing();

    expect(await target.run(job, target.tampered('pg_dump', "grep -v '^777\t'"))).toEqual({
      exitCode: 1,
      log: expect.stringContaining('the table public.events_all has 30000 rows in the source, but 29999 have arrived'),
    });
    await expectNothing();

    const last = await paused(target, 2);
    const pods = [await target.pod(job), await target.pod(job)];
    const both = Promise.all(pods.map(async (pod) => [await pod.exec('prepare'), await pod.exec('copy')]));
    await waiting(target, 2);
    // The snapshot is taken, so this row is neither copied nor counted.
    await asOwner(shop, "INSERT INTO audit VALUES ('late')");
    await last.end();
    expect(await both).toEqual([[0, 0], [0, 0]]);
    await asOwner(shop, 'TRUNCATE audit');
    expect(pods.filter((pod) => pod.log().includes('every table has as many rows'))).toHaveLength(1);

    // Both pods end before their last step.
    expect(await target.isDone('copy')).toBe(false);
    await target.finish(job);
    expect([await asOwner(target, 'SELECT count(*) FROM events'), await target.isDone('copy')]).toEqual([['30000'], true]);
  });

  test('waits for an empty source, and then until its tables have stopped changing', async () => {
    const [source, target] = [await database('18'), await database('18')];
    await copyWhileMigrating(source, target);
    expect(await asOwner(target, 'SELECT leaf FROM teas')).toEqual(['green']);
  });

  test("waits for a source's migration that came after it had started, and not for ever for one that never comes", async () => {
    const [source, target] = [await database('18'), await database('18')];
    await target.store('source', source.reader);
    let migrations: ApiObject[] = [];
    const [job] = await target.deploy((owner, chart) => {
      const other = new Chart(chart.node.root, 'other', { namespace: target.name });
      const staging = source.instance(other, 'source', 'source');
      const migrator = staging.addUser('migrator', { access: SqlAccess.OWNER });
      const web = new ApiObject(other, 'web', { apiVersion: 'v1', kind: 'ConfigMap' });
      migrations = ['late', 'never'].map((name) => sqlJob(other, name, 'SELECT 1'));
      migrations.forEach((migration) => migrator.addMigration(migration, { before: [web] }));
      owner.copyFrom(staging);
    });
    const start = async (waitsFor: string) => {
      const pod = await target.pod(job, { env: { POLL_SECONDS: '0.3' } });
      const ended = pod.run().then((code) => [code, pod.log()]);
      await eventually(() => expect(pod.log()).toContain(waitsFor), { timeoutSeconds: 120 });
      return { ended };
    };
    const first = await start('has no tables yet');
    const late = await plane.api.apply(migrations[0].toJson());
    await asOwner(source, 'CREATE TABLE teas ()');
    expect(await first.ended).toEqual([1, expect.stringContaining('the next pod checks')]);

    const second = await start("the source's migration late has not completed");
    await endJob(plane.api, late, 'Complete');
    expect(await second.ended).toEqual([0, expect.stringContaining('the copy is committed')]);
  });

  test('is refused for what it cannot carry, by name, and says what it leaves out', async () => {
    const [source, target] = [await database('18'), await database('18')];
    const refusal = async (mask?: string[]) => {
      const { exitCode, log } = await target.run(await target.copy(source, source.reader, mask));
      expect([exitCode, log]).toEqual([3, log]);
      return log;
    };
    await asOwner(source, `CREATE TABLE guarded (n int PRIMARY KEY); ALTER TABLE guarded ENABLE ROW LEVEL SECURITY;
      CREATE TABLE closed (n int REFERENCES guarded); REVOKE SELECT ON closed FROM ${source.name}_ro;
      INSERT INTO guarded VALUES (1); INSERT INTO closed VALUES (1); SELECT lo_create(4242)`);
    await asSuperuser(source, `CREATE EXTENSION pg_buffercache; CREATE FOREIGN DATA WRAPPER w;
      CREATE SERVER far FOREIGN DATA WRAPPER w;
      CREATE FUNCTION nothing() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN END';
      CREATE EVENT TRIGGER watch ON sql_drop EXECUTE FUNCTION nothing()`);
    const log = await refusal();
    for (const part of ['public.guarded is hidden', 'not read public.closed', 'such as 4242', 'trigger watch', 'server far']) {
      expect(log).toContain(part);
    }

    await asSuperuser(source, `DROP FUNCTION nothing CASCADE; DROP FOREIGN DATA WRAPPER w CASCADE; SELECT lo_unlink(4242);
      ALTER TABLE guarded DISABLE ROW LEVEL SECURITY; GRANT SELECT ON closed TO ${source.name}_ro;
      ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO rds_iam;
      CREATE PUBLICATION changes FOR ALL TABLES; ALTER DATABASE ${source.name} SET work_mem = '8MB';
      CREATE TABLE settings (n int); INSERT INTO settings VALUES (1); GRANT SELECT ON settings TO PUBLIC;
      ALTER EXTENSION pg_buffercache ADD TABLE settings;
      UPDATE pg_extension SET extconfig = ARRAY['settings'::regclass::oid], extcondition = '{WHERE n > 1}'
      WHERE extname = 'pg_buffercache'`);
    expect(await refusal()).toContain('the source has the extension pg_buffercache: add it to the extensions of this database');

    await asSuperuser(target, 'CREATE EXTENSION pg_buffercache');
    expect(await refusal(['DELETE FROM guarded'])).toContain('violates foreign key constraint "closed_n_fkey"');
    expect(await refusal(['DELETE FROM closed; COMMIT;'])).toContain('remove its COMMIT');
    expect(await asOwner(target, TABLES)).toEqual([]);

    await asOwner(target, 'CREATE TABLE mine ()');
    expect(await refusal()).toContain('has the table mine, and copyFrom needs an empty database');
    await asOwner(target, 'DROP TABLE mine');
    expect(await target.finish(await target.copy(source, source.reader)))
      .toMatch(/not copied: the publication changes\nnot copied: the setting work_mem.*\n.*default privileges for rds_iam\n/);
  });

  test('gives other roles their grants on types, and names those on the schema public that it cannot give', async () => {
    const [source, target] = [await database('14'), await database('18')];
    await asSuperuser(source, 'CREATE ROLE analyst; CREATE ROLE absent; GRANT USAGE, CREATE ON SCHEMA public TO analyst, absent');
    await asSuperuser(target, 'CREATE ROLE analyst');
    await asOwner(source, `CREATE TABLE teas (); CREATE TYPE leaf AS ENUM (); CREATE DOMAIN grams AS int;
      CREATE TYPE span AS RANGE (subtype = int); CREATE TYPE open AS (n int);
      REVOKE ALL ON TYPE leaf, grams, span FROM PUBLIC; GRANT USAGE ON TYPE leaf, span TO analyst`);

    const log = await target.finish(await target.copy(source, source.reader));

    expect(log.match(/not copied.*/g)).toEqual([
      'not copied: the grants to absent, since this server has no such role',
      'not copied: CREATE on the schema public for analyst, which only the master user can grant',
    ]);
    const usable = "SELECT t FROM unnest('{leaf,grams,span,open}'::text[]) t WHERE has_type_privilege('analyst', t, 'USAGE')";
    expect(await asOwner(target, usable)).toEqual(['leaf', 'span', 'open']);
  });

  test('gives way to a migration of the source that has come between its own locks and those of pg_dump', async () => {
    const [source, target] = [await database('16'), await database('16')];
    await asOwner(source, 'CREATE TABLE one (); CREATE TABLE two ()');
    const queued = (count: number) => eventually(async () =>
      expect(await asOwner(source, 'SELECT count(*) FROM pg_locks WHERE NOT granted')).toEqual([String(count)]));
    const holder = await source.server.connect(source.owner);
    await holder.query('BEGIN; LOCK one, two');
    const job = await target.copy(source, source.reader);
    const attempt = target.run(job);
    await queued(1);
    const [first] = await asOwner(source, 'SELECT relation::regclass FROM pg_locks WHERE NOT granted');
    const migration = asOwner(source, `ALTER TABLE ${first} ADD added int`);
    await queued(2);
    await holder.end();

    expect(await attempt).toEqual({ exitCode: 1, log: expect.stringContaining('a schema change there was waiting') });
    await migration;
    await target.finish(job);
    expect(await asOwner(target, `SELECT added FROM ${first}`)).toEqual([]);
  });

  test.each(['source', 'owner-login'])('sends no password to a server that the CA in %s did not sign', async (secret) => {
    const [shop, target] = [shops[14], await database('16')];
    const job = await target.copy(shop, shop.reader);
    const stringData = { 'ca.crt': readFileSync(servers[18].caFile, 'utf8') };
    await plane.api.patch(ref('v1', 'Secret', secret, target.name), { stringData });
    const pod = await target.pod(job);
    void pod.run();

    await eventually(() => expect(pod.log()).toContain('certificate verify failed'), { timeoutSeconds: 120 });
    expect(pod.log()).not.toContain('copying');
  });
});

describe('a seed', () => {
  const INSERT = "INSERT INTO teas (name) VALUES ('green');";

  test('is all or nothing, and runs once', async () => {
    const target = await database('18');
    await asOwner(target, 'CREATE TABLE teas (id serial, name text)');
    for (const [sql, message] of [
      [`BEGIN; ${INSERT} COMMIT; ${INSERT}`, 'remove its COMMIT'],
      [`${INSERT} ROLLBACK; ${INSERT}`, 'read-only transaction'],
      [`${INSERT} ROLLBACK;`, 'remove its ROLLBACK'],
      [`${INSERT}\nSELECT 'open`, 'unterminated quoted string'],
      [`${INSERT}\nSELECT 1 / 0;`, '1.sql:2: ERROR:  division by zero'],
    ]) {
      const result = await target.run(await target.seed('CREATE TABLE cups ()', sql));
      expect(result).toEqual({ exitCode: 3, log: expect.stringContaining(message) });
      expect([await asOwner(target, TABLES), await asOwner(target, 'TABLE teas')]).toEqual([['public.teas'], []]);
    }

    const dump = "\uFEFFSELECT set_config('search_path', '', false);\r\n" +
      'COPY public.teas (name) FROM stdin;\r\n$HOME {{ x }}\r\n\\.\r\n';
    const last = `SELECT pg_advisory_xact_lock(1) AS name \\gset\n${INSERT.slice(0, -1)} -- no semicolon`;
    const job = await target.seed(dump, last);
    const lock = await paused(target, 1);
    const both = Promise.all([target.finish(job), target.finish(job)]);
    await waiting(target, 2);
    await lock.end();
    await both;
    expect(await target.finish(await target.seed(INSERT))).toContain('the edit has no effect');
    expect(await as(target, target.reader, 'SELECT id || name FROM teas ORDER BY id')).toEqual(['1$HOME {{ x }}', '2green']);
  });

  test('runs in order when all pods start at once, and not again after a copy of its data', async () => {
    const [source, target] = [await database('18'), await database('18')];
    const first = `CREATE TABLE teas (name text); ${INSERT}`;
    await source.finish(await source.seed(first));
    await target.store('source', source.reader);
    const jobs = await target.deploy((owner, chart) => {
      const [migration, app] = ['ALTER TABLE teas ADD price int', 'TABLE teas'].map((sql, index) => {
        const containers = [{ name: 'main', image: 'postgres:18', command: ['psql', '-XAtc', sql] }];
        const spec = { template: { spec: { restartPolicy: 'Never', automountServiceAccountToken: false, containers } } };
        const name = `job${index}`;
        const job = new ApiObject(chart, name, { apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec });
        owner.bindTo(job);
        return job;
      });
      owner.addSeed({ sql: [first] });
      owner.addSeed({ name: 'prices', sql: ['UPDATE teas SET price = 3'], before: [app] });
      owner.addMigration(migration, { before: [app] });
      owner.copyFrom(source.instance(chart, 'source', 'source'));
    });
    const [migration, app, copy, seed, prices] = [/job0/, /job1/, /-copy-/, /\d-seed-/, /-prices-seed-/]
      .map((pattern) => jobs.find(({ metadata }) => pattern.test(metadata.name))!);

    const [seeding, pricing] = [await target.pod(seed), await target.pod(prices)];
    const seeds = Promise.all([seeding.run(), pricing.run()]);
    await expect(target.run(migration)).rejects.toThrow(/couldn't find key done in Secret .*-copy/);
    await target.finish(copy);
    await eventually(() => expect(seeding.log()).toContain('the migration job0 has not completed'), { timeoutSeconds: 120 });
    await target.finish(migration);
    await expect(target.run(app)).rejects.toThrow(/couldn't find key done in Secret .*-prices-seed/);
    await endJob(plane.api, migration, 'Complete');

    expect(await seeds).toEqual([0, 0]);
    expect(await target.finish(app)).toBe('green|3\n');
  });
});
