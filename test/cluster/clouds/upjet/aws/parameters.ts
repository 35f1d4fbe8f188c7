import * as current from 'cdk8s-cloud-database';
import { bench } from './bench';
import { LiveDatabase } from './live-database';
import { cloudOf, expectAtRest, program, rollOut, story } from './story';
import { releasedLibrary } from '../../../../releases/released';
import { synth } from '../../../support/synth';

const { AwsController, Engine, Network } = current;

/** How RDS was told to apply a value, in the first call with that value that it accepted. */
function methodOf(live: LiveDatabase, name: string, value: string): string | undefined {
  return live.writes().filter(({ error }) => !error).flatMap(({ params }) => Object.keys(params)
    .filter((key) => params[key] === name && params[key.replace('ParameterName', 'ParameterValue')] === value)
    .map((key) => params[key.replace('ParameterName', 'ApplyMethod')]))[0];
}

for (const [shape, engine] of Object.entries({ instance: Engine.postgres('16'), Aurora: Engine.auroraPostgres('16.8') })) {
  story(`${shape}: a dynamic parameter applies at once, and one that has its default is not sent for ever`, async (live) => {
    const first = { log_min_duration_statement: '500', log_statement: 'none', max_connections: '100' };
    await rollOut(live, program(live, { engine, parameters: first }));
    await expectAtRest(live);

    const next = { log_min_duration_statement: '250', log_statement: 'ddl', max_connections: '200', work_mem: '8192' };
    await rollOut(live, program(live, { engine, parameters: next }));
    expect(Object.entries(next).map(([name, value]) => methodOf(live, name, value)))
      .toEqual(['immediate', 'immediate', 'pending-reboot', 'immediate']);
    await expectAtRest(live);
  });
}

story('a dynamic parameter that version 2 has set stays as it is, and its next value applies at once', async (live) => {
  const outputOf = (library: typeof current, work_mem: string) => synth(live.namespace, (chart) =>
    new library.Database(chart, 'orders', {
      cloud: library.Cloud.aws({ environment: live.namespace, region: 'us-east-1', controller: AwsController.CROSSPLANE }),
      engine: library.Engine.postgres('16'),
      network: library.Network.fromAws(bench.vpc),
      parameters: { work_mem },
    }));
  await rollOut(live, outputOf(releasedLibrary(2), '4096'), { jobsFirst: () => {} });
  const from = bench.gateway.calls.length;
  await rollOut(live, outputOf(current, '4096'));
  await expectAtRest(live);
  expect(live.writes(from).filter(({ action }) => action.endsWith('ParameterGroup'))).toEqual([]);

  await rollOut(live, outputOf(current, '8192'));
  expect(methodOf(live, 'work_mem', '8192')).toBe('immediate');
});

// The stand-in for RDS has max_connections as static on every engine.
story('a parameter that is static on RDS, though the engine takes it at once, waits for a reboot', async (live) => {
  for (const max_connections of ['100', '200']) {
    await rollOut(live, program(live, { engine: Engine.mysql('8.4'), parameters: { max_connections } }));
    expect(methodOf(live, 'max_connections', max_connections)).toBe('pending-reboot');
  }
  await expectAtRest(live);
});

story('a replica in another region gets a dynamic parameter at once too', async (live) => {
  const region = 'us-west-2';
  const network = Network.fromAws(await bench.createVpc(region));
  const encryptionKey = `arn:aws:kms:${region}:123456789012:key/11111111-2222-3333-4444-555555555555`;
  for (const general_log of ['1', '0']) {
    await rollOut(live, program(live, { engine: Engine.mysql('8.4'), parameters: { general_log } }, (db) =>
      db.addReplica('far', { cloud: cloudOf(live, region), network, encryptionKey })));
  }
  const last = live.writes().findLast((call) => call.region === region && call.action === 'ModifyDBParameterGroup');
  expect(Object.values(last!.params)).toEqual(expect.arrayContaining(['general_log', '0', 'immediate']));
});
