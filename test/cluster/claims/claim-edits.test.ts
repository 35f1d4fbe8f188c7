import { CLOUDS, crdsIn, GROUP, synth } from '../support';
import { ControlPlane } from '../../support';
import { outcomesOn } from '../../support/edits/outcomes';
import { BackendName, Settings } from '../../support/edits/settings';
import { storiesOn } from '../../support/edits/stories';
import { DatabasePlatform, DatabaseSize, RemovalPolicy } from '../../../src';

const BACKENDS: BackendName[] = ['ack', 'crossplane-aws', 'kcc', 'crossplane-gcp'];

let plane: ControlPlane;
let claims = 0;

beforeAll(async () => {
  const offerings = BACKENDS.map((name) => ({ name, cloud: CLOUDS[name], limits: { maxReadReplicas: 2 } }));
  const platform = synth('ignored', (chart) => new DatabasePlatform(chart, 'databases', { group: GROUP, offerings }));
  plane = await ControlPlane.start({ crds: [] });
  await plane.api.installCrds(crdsIn(platform));
  await plane.api.createNamespace('shop');
});
afterAll(() => plane?.stop());

/** A claim's spec, if a claim can ask for these settings. */
function specOf(settings: Settings): object | undefined {
  const { engine, version, size, storage, backupRetention, removalPolicy, ...others } = settings;
  const { highAvailability, databaseName, passwordGeneration, readReplicas, ...rest } = others;
  if (Object.keys(rest).length > 0 || engine === 'auroraPostgres') {
    return undefined;
  }
  return {
    ...others,
    engine: engine === 'postgres' ? 'postgresql' : engine,
    version,
    size: size && DatabaseSize[size],
    storageGiB: storage,
    backupRetentionDays: backupRetention,
    removalPolicy: removalPolicy && RemovalPolicy[removalPolicy],
  };
}

describe.each(BACKENDS)('on %s', (backend) => {
  const outcomes = outcomesOn(backend);
  const edits = storiesOn(backend).flatMap((story) => story.edits).filter(({ from, to }) => specOf(from) && specOf(to));

  test.each(edits)('$id is refused if it cannot converge, and only then', async ({ id, from, to }) => {
    const metadata = { name: `claim-${claims++}`, namespace: 'shop' };
    const crossplane = { compositionSelector: { matchLabels: { [`${GROUP}/offering`]: backend } } };
    const claim = (settings: Settings) => ({
      apiVersion: `${GROUP}/v1alpha1`,
      kind: 'CloudDatabase',
      metadata,
      spec: { ...specOf(settings), crossplane },
    });
    await plane.api.apply(claim(from));
    const answer = await plane.api.apply(claim(to)).then(() => 'admitted', String);

    // What the platform team can finish by hand is admitted: refused, a large volume on ACK could never grow.
    const needs = (outcomes[id] ?? []).filter((workaround) => !['AWS CLI', 'restart'].includes(workaround));
    // Only the writer Job of a Database can go back to a lower generation.
    const lowersGeneration = (to.passwordGeneration ?? 0) < (from.passwordGeneration ?? 0);
    expect(answer).toMatch(needs.length > 0 || lowersGeneration ? /Invalid value/ : /^admitted$/);
  });
});
