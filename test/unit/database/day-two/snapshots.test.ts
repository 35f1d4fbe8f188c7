import { Cloud, Database, Engine, RemovalPolicy } from 'cdk8s-cloud-database';
import { ACK, AWS, GCP, isPrunable, isRetained, orders, specOf } from './support';
import { captureWarnings } from '../../../support/synth';

captureWarnings();

const AURORA = Engine.auroraPostgres('17.7');
const isSnapshot = ({ kind }) => kind.endsWith('Snapshot');
const nameInCloud = (object) =>
  object.metadata.annotations['crossplane.io/external-name'] ??
  object.spec.dbSnapshotIdentifier ??
  object.spec.dbClusterSnapshotIdentifier;

describe.each(AWS)('on $name', (backend) => {
  test.each([
    [Engine.postgres('17'), /^(DB)?Snapshot$/, 'dbInstanceIdentifier'],
    [AURORA, /^(DB)?ClusterSnapshot$/, 'dbClusterIdentifier'],
  ])('snapshot %# names its database, outlives its object under any policy, and changes nothing else', (engine, kind, field) => {
    const { db, objects } = orders(backend, { engine, removalPolicy: RemovalPolicy.DESTROY });
    const before = objects().all;
    const { identifier } = db.addSnapshot('before-18');
    const [snapshot] = objects().all.filter(isSnapshot);

    expect(identifier).toBe(`${db.identifier}-before-18`);
    expect([snapshot.kind, nameInCloud(snapshot), specOf(snapshot)[field]])
      .toEqual([expect.stringMatching(kind), identifier, db.identifier]);
    expect([isRetained(snapshot), isPrunable(snapshot)]).toEqual([true, true]);
    expect(objects().all.filter((object) => !isSnapshot(object))).toEqual(before);
  });

  test('it is the source of another database', () => {
    const { db, chart, objects } = orders(backend);
    const snapshot = db.addSnapshot('march');
    new Database(chart, 'copy', { ...backend.props, engine: db.engine, source: snapshot.source });
    const { spec } = objects().all.find(({ kind, metadata }) => kind.endsWith('Instance') && metadata.name === 'copy');
    expect(spec.dbSnapshotIdentifier ?? spec.initProvider.snapshotIdentifier).toBe(snapshot.identifier);
  });
});

test("a cluster's snapshots get different names that RDS takes, however long the cluster's is", () => {
  for (const length of [52, 53, 54, 63]) {
    const { db } = orders(ACK, { engine: AURORA, identifier: 'a'.repeat(length) });
    const names = ['before-the-first', 'before-the-second'].map((name) => db.addSnapshot(name).identifier);
    names.forEach((name) => expect(name).toMatch(/^(?!.*--)[a-z][a-z0-9-]{0,61}[a-z0-9]$/));
    expect(new Set(names).size).toBe(2);
  }
});

test.each([
  ['final', /this name is reserved for the database's final snapshot/],
  ['Before 17', /shop\/orders: the snapshot's name is "Before 17": use up to 40 lowercase/],
  [undefined, /the snapshot's name is missing/],
  ['taken', /the database already has a snapshot named "taken"/],
])('the name %s is refused, and nothing is added', (name, message) => {
  const { db, objects } = orders(ACK);
  db.addSnapshot('taken');
  expect(() => db.addSnapshot(name)).toThrow(message);
  expect(objects().all.filter(isSnapshot)).toHaveLength(1);
});

test.each(GCP)('$name refuses, with the command that takes a backup', (backend) => {
  const { db } = orders(backend);
  expect(() => db.addSnapshot('before-18')).toThrow(`gcloud sql backups create --instance=${db.identifier}`);
});

test('Cloud.local takes none', () => {
  const { db, objects } = orders(ACK, { cloud: Cloud.local() });
  const before = objects().all;
  db.addSnapshot('before-18');
  expect(objects().all).toEqual(before);
});

test.each([
  [
    { cloud: ACK.far.cloud, network: ACK.far.network },
    /source is a snapshot in us-east-1: restore it in its own region, or copy the snapshot to us-west-2/,
  ],
  [{ engine: AURORA }, /source is a snapshot of postgresql: give this database the same engine/],
])('restore %# could never work, and is refused', (props, message) => {
  const { db, chart } = orders(ACK);
  const { source } = db.addSnapshot('march');
  expect(() => new Database(chart, 'copy', { ...ACK.props, engine: db.engine, source, ...props })).toThrow(message);
});
