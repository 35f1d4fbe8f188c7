import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject, JsonPatch, Testing } from 'cdk8s';
import { Cloud, Database, Engine } from 'cdk8s-cloud-database';
import { cli, folderWith } from '../cli/cli';
import { fileOf } from '../cli/outputs';
import { captureWarnings } from '../../support/synth';
import { CLUSTER_HEALTH } from '../../../src/clouds/aws/ack/health';
import { evaluate } from '../../../src/health/evaluate';

captureWarnings();

const status = { status: 'available', conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }] };

function aurora(ignoreFieldDrift: boolean, ...patches: JsonPatch[]) {
  const chart = Testing.chart();
  const cloud = Cloud.aws({ environment: 'prod', region: 'us-east-1', ignoreFieldDrift });
  const database = new Database(chart, 'orders', { cloud, engine: Engine.auroraPostgres('16.8'), namespace: 'shop' });
  ApiObject.of(database).addJsonPatch(...patches);
  return Testing.synth(chart);
}

test.each([true, false])('a patched fixed field of Aurora is ready until ACK overwrites it; ignoreFieldDrift: %s', (ignores) => {
  const cluster = aurora(ignores, JsonPatch.replace('/spec/databaseName', 'shop')).find(({ kind }) => kind === 'DBCluster');
  expect(evaluate(CLUSTER_HEALTH, { ...cluster, status }).state).toBe('ready');
  expect(evaluate(CLUSTER_HEALTH, { ...cluster, spec: { ...cluster.spec, databaseName: 'app' }, status }))
    .toEqual({ state: 'failed', message: 'databaseName cannot change; set it back to app' });
});

test("a kustomize base does not repeat those fields, so that an overlay's patch may set them", async () => {
  const [objects, folder] = [aurora(true), folderWith()];
  expect(JSON.stringify(objects)).toContain('"cdk8s-cloud-database/stated-database":"app"');
  expect(await cli(['export', 'kustomize', fileOf(objects), folder])).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, 'resources.yaml'), 'utf8')).not.toContain('stated-database: app');
});
