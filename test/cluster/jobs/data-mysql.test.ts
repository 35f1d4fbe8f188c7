import { readFileSync } from 'node:fs';
import { copyWhileMigrating, DataProgram, Server } from './data/program';
import { MASTER, startRdsServer } from './users/servers';
import { ControlPlane, eventually, ref } from '../../support';

jest.setTimeout(600_000);

const TABLES = 'SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() ORDER BY 1';
const SCRATCH = "SELECT schema_name FROM information_schema.schemata WHERE schema_name LIKE 'cdk8s\\_copy%'";
const ODD = '`odd ``\'$one`';
const SHOP = [
  'CREATE TABLE people (id int AUTO_INCREMENT PRIMARY KEY, email varchar(80) UNIQUE, photo blob) CHARSET utf8mb4',
  "INSERT INTO people (email, photo) VALUES ('ann@real.example', X'00ff'), ('bö😀@real.example', NULL)",
  `CREATE TABLE ${ODD} (note text) ENGINE = MyISAM`,
  `INSERT INTO ${ODD} VALUES ('DEFINER=\`a\`@\`b\`')`,
  'CREATE TABLE orders (id int PRIMARY KEY, person int, FOREIGN KEY (person) REFERENCES people (id))',
  'INSERT INTO orders VALUES (1, 1), (2, 2)',
  'CREATE TABLE audit (who text)',
  'CREATE TRIGGER noted BEFORE UPDATE ON people FOR EACH ROW INSERT INTO audit VALUES (OLD.email)',
  'CREATE FUNCTION shout(words text) RETURNS text DETERMINISTIC RETURN UPPER(words)',
  'CREATE PROCEDURE everyone() BEGIN SELECT COUNT(*) FROM people; END',
  'CREATE VIEW z_emails AS SELECT id, shout(email) AS email FROM people',
  'CREATE VIEW a_first AS SELECT email FROM z_emails WHERE id = 1',
  "CREATE EVENT nightly ON SCHEDULE EVERY 1 DAY STARTS '2037-01-01' DO DELETE FROM audit",
];
const PAUSE = "DO GET_LOCK('pause', 600);";
const MASK = [`${PAUSE} UPDATE people p SET email = CONCAT(p.id, '@masked.example')`, 'TRUNCATE audit;'];

let plane: ControlPlane;

beforeAll(async () => {
  plane = await ControlPlane.start();
});
afterAll(() => plane?.stop());

describe.each(['mysql', 'mariadb'] as const)('on %s', (name) => {
  let server: Server;
  let shop: DataProgram;
  const programs: DataProgram[] = [];

  async function database(): Promise<DataProgram> {
    programs.push(await DataProgram.create(plane.api, server));
    return programs.at(-1)!;
  }
  const asOwner = ({ owner }: DataProgram, ...sql: string[]) => server.as(owner, ...sql);
  const waiting = (count: number) => eventually(async () => {
    const sql = "SELECT COUNT(*) FROM information_schema.processlist WHERE state = 'User lock'";
    expect(await server.administer(sql)).toEqual([String(count)]);
  }, { timeoutSeconds: 120 });
  async function paused() {
    const session = await server.connect(MASTER);
    await session.query(PAUSE);
    return session;
  }

  beforeAll(async () => {
    server = { ...(await startRdsServer(name)), name };
    shop = await database();
    await asOwner(shop, ...SHOP);
    // A dump then switches the database's collation around each routine.
    await asOwner(shop, `ALTER DATABASE ${shop.name} COLLATE utf8mb4_bin`);
  });
  afterEach(async () => {
    for (const program of programs) {
      const logs = program.pods.map((pod) => pod.log()).join('');
      await program.remove();
      expect([program.owner.password, MASTER.password, 'real.example'].filter((secret) => logs.includes(secret))).toEqual([]);
    }
  });
  afterAll(() => server?.stop());

  test('a copy shows nothing before its mask, and is whole after a kill, a cut stream and two runs at once', async () => {
    const target = await database();
    const job = await target.copy(shop, shop.owner, MASK);
    const dump = name === 'mysql' ? 'mysqldump' : 'mariadb-dump';
    const expectNothing = async () => expect([await asOwner(target, TABLES), await target.isDone('copy')]).toEqual([[], false]);

    const [lock, pod] = [await paused(), await target.pod(job)];
    const running = pod.run();
    await waiting(1);
    const [scratch] = await server.administer(SCRATCH);
    for (const login of [target.owner, target.writer, target.reader]) {
      await expect(server.as(login, `SELECT email FROM ${scratch}.people`)).rejects.toThrow('denied');
    }
    await expectNothing();
    await pod.kill();
    await running;
    await lock.end();

    expect(await target.run(job, target.tampered(dump, "sed '/^-- Dumping data for table .people/,$d'"))).toMatchObject({
      exitCode: 1,
      log: expect.stringMatching(/people\t2\nthese tables have that many rows in the source/),
    });
    expect(await target.run(job, target.tampered(dump, 'head -n 40; exit 2'))).toEqual({
      exitCode: 1,
      log: expect.stringContaining('the copy was interrupted, and has left nothing'),
    });
    await expectNothing();

    const last = await paused();
    const both = Promise.all([target.finish(job), target.finish(job)]);
    await waiting(2);
    await last.end();
    expect((await both).filter((log) => /copying the table .?people[^]*the copy is committed/.test(log))).toHaveLength(1);

    const read = (sql: string) => server.as(target.reader, sql);
    expect(await read('SELECT email FROM people ORDER BY id')).toEqual(['1@masked.example', '2@masked.example']);
    expect(await read('SELECT email FROM a_first')).toEqual(['1@MASKED.EXAMPLE']);
    expect(await read('SELECT HEX(photo) FROM people WHERE id = 1')).toEqual(['00FF']);
    expect(await read(`SELECT note FROM ${ODD}`)).toEqual(['DEFINER=`a`@`b`']);
    const write = (...sql: string[]) => server.as(target.writer, ...sql);
    expect(await write("INSERT INTO people (email) VALUES ('new')", 'SELECT MAX(id) FROM people')).toEqual(['3']);
    expect(await write("UPDATE people SET photo = '' WHERE id = 3", 'SELECT who FROM audit')).toEqual(['new']);
    await expect(write('INSERT INTO orders VALUES (3, 99)')).rejects.toThrow(`(\`${target.name}\`.\`orders\``);
    const definers = [['views', 'table'], ['triggers', 'trigger'], ['routines', 'routine'], ['events', 'event']]
      .map(([kind, column]) => `SELECT definer FROM information_schema.${kind} WHERE ${column}_schema = DATABASE()`);
    expect(await asOwner(target, definers.join(' UNION ALL '))).toEqual(Array(6).fill(`${target.owner.username}@%`));
    expect(await server.administer(SCRATCH)).toEqual([]);
    expect(await asOwner(shop, 'SELECT email FROM people WHERE id = 2')).toEqual(['bö😀@real.example']);
  });

  test('a copy that failed after its tables arrived is not taken for done, and goes on from there', async () => {
    const [source, target] = [await database(), await database()];
    const master = { ...source.owner, ...MASTER, database: source.name };
    await server.as(master, 'CREATE TABLE teas (name text) CHARSET utf8mb4', "INSERT INTO teas VALUES ('grün 😀')",
      `CREATE VIEW far AS SELECT email FROM ${shop.name}.people`, 'CREATE VIEW near AS SELECT name FROM teas');
    const job = await target.copy(source, master);

    expect(await target.run(job)).toEqual({ exitCode: 3, log: expect.stringMatching(/denied[^]*the tables are copied/) });
    expect(await target.isDone('copy')).toBe(false);
    await server.as(master, 'DROP VIEW far');
    await target.finish(job);

    expect(await asOwner(target, 'SELECT name FROM near')).toEqual(['grün 😀']);
  });

  test('a copy waits for an empty source, and then until its tables have stopped changing', async () => {
    const [source, target] = [await database(), await database()];
    await copyWhileMigrating(source, target);
    expect(await asOwner(target, 'SELECT leaf FROM teas')).toEqual(['green']);
  });

  test('a copy is refused for what it cannot carry, by name', async () => {
    const [source, target] = [await database(), await database()];
    const refusal = async (from: DataProgram, login = from.owner, mask?: string[]) => {
      const { exitCode, log } = await target.run(await target.copy(from, login, mask));
      expect([exitCode, log]).toEqual([3, log]);
      return log;
    };
    expect(await refusal(shop, shop.reader)).toMatch(/the source's login lacks (EXECUTE|TRIGGER)/);
    expect(await refusal(shop, shop.owner, [`USE ${shop.name}; DELETE FROM orders`])).toContain('on this same server');
    expect(await refusal(shop, shop.owner, ['UPDATE nobody SET a = 1'])).toMatch(/nobody' doesn't exist\nthe mask has failed/);

    await server.administer(`CREATE TABLE ${source.name}.t (n int, FOREIGN KEY (n) REFERENCES ${shop.name}.people (id))`,
      ...(name === 'mariadb' ? [`CREATE SEQUENCE ${source.name}.counter`] : []));
    const log = await refusal(source);
    expect(log).toContain(`table t has a foreign key into the database ${shop.name}`);
    expect(log.includes('the sequence table counter')).toBe(name === 'mariadb');
    expect([await asOwner(target, TABLES), await server.administer(SCRATCH)]).toEqual([[], []]);

    await asOwner(target, 'CREATE TABLE mine (n int)');
    expect(await refusal(shop)).toContain('has the table mine, and copyFrom needs an empty database');
  });

  test('a copy sends no password to a source that the CA of its Secret did not sign', async () => {
    const target = await database();
    const job = await target.copy(shop, shop.owner);
    const stringData = { 'ca.crt': plane.api.access.ca };
    expect(stringData['ca.crt']).not.toBe(readFileSync(server.caFile, 'utf8'));
    await plane.api.patch(ref('v1', 'Secret', 'source', target.name), { stringData });
    const pod = await target.pod(job);
    void pod.run();

    await eventually(() => expect(pod.log()).toMatch(/ERROR 2026/), { timeoutSeconds: 120 });
  });

  test('a seed runs once, and one that has committed a part is neither done nor repeated', async () => {
    const target = await database();
    const INSERT = "INSERT INTO teas VALUES ('green');";
    const teas = () => asOwner(target, 'SELECT name FROM teas');
    await asOwner(target, 'CREATE TABLE teas (name text)');

    for (const end of ['SELECT nonsense;', "SELECT 'open", '/* open']) {
      const result = await target.run(await target.seed(INSERT, end));
      expect(result).toEqual({ exitCode: 3, log: expect.stringContaining('left nothing') });
      expect(await teas()).toEqual([]);
    }
    for (const sql of [`${INSERT} COMMIT; SELECT nonsense;`, INSERT]) {
      const result = await target.run(await target.seed(sql));
      expect(result).toEqual({ exitCode: 3, log: expect.stringContaining('a part of the seed has been committed') });
      expect([await teas(), await target.isDone('seed')]).toEqual([['green'], false]);
    }

    await asOwner(target, 'DELETE FROM teas', "DELETE FROM cdk8s_cloud_database_loads WHERE name = 'seed'");
    const procedure = "DELIMITER //\nCREATE PROCEDURE brew() BEGIN INSERT INTO teas VALUES ('black'); END//";
    const job = await target.seed(`${PAUSE} ${INSERT.slice(0, -1)} -- no semicolon`, procedure, 'CALL brew();');
    const lock = await paused();
    const both = Promise.all([target.finish(job), target.finish(job)]);
    await waiting(2);
    await lock.end();
    await both;
    expect(await teas()).toEqual(['green', 'black']);
  });
});
