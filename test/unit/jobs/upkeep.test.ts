import { Size } from 'cdk8s';
import { captureWarnings, synthDatabase, vpc } from '../../support/synth';
import { writerSettings } from '../../support/writer-settings';
import { INSTANCE_HEALTH, parameterGroupHealth } from '../../../src/clouds/aws/ack/health';
import { evaluate } from '../../../src/health/evaluate';
import { Keeper } from '../../../src/jobs/writer/script/upkeep';

captureWarnings();

const LIST = 'services.k8s.aws/ignore-field-drift';
const APPLIED = 'cdk8s-cloud-database/storage-applied';

function merged(target, patch) {
  const entries = Object.entries<any>({ ...target, ...patch }).flatMap(([key, value]) => {
    const change = patch[key];
    const isMap = typeof change === 'object' && !Array.isArray(change);
    return change === null ? [] : [[key, isMap ? merged(target?.[key], change) : (value ?? target?.[key])]];
  });
  return Object.fromEntries(entries);
}

/** An instance on ACK whose `storage` has just gone from 20 GiB to this size, and a writer that looks at it each 2 seconds. */
function raised(gibibytes = 80) {
  const { one } = synthDatabase({ network: vpc, storage: Size.gibibytes(gibibytes) });
  const config = JSON.parse(one('Job').spec.template.spec.containers[0].env.find(({ name }) => name === 'CONFIG').value);
  const keeper = new Keeper(config.upkeep[0]);
  const declared = one('DBInstance').metadata.annotations[LIST];
  let now = 1e6;
  const live = {
    object: merged(one('DBInstance'), { metadata: { annotations: { [APPLIED]: '20' } } }),
    annotation: (key: string) => live.object.metadata.annotations[key],
    isDeclared: () => live.annotation(LIST) === declared,
    health: () => evaluate(INSTANCE_HEALTH, live.object),
    selfHeal: () => (live.object.metadata.annotations[LIST] = declared),
    /** ACK reconciles, and RDS may refuse. */
    verdict(refusal?: string) {
      const message = refusal && `api error InvalidParameterCombination: ${refusal}`;
      const conditions = [{ type: refusal ? 'ACK.Terminal' : 'ACK.ResourceSynced', status: 'True', message, time: now++ }];
      live.object.status = { endpoint: { address: 'db' }, conditions };
    },
    /** @param conflicts whether the API server refuses the patch */
    look(conflicts = false) {
      const situation = { now: (now += 2000), failed: live.health().state === 'failed', password: true, secondPassword: false };
      const task = keeper.next(live.object, situation);
      live.object = task?.patch && !conflicts ? merged(live.object, task.patch) : live.object;
      return task;
    },
    /** The first verdict may be about the list as it was, so the writer asks for another. */
    verdicts(refusal?: string) {
      live.verdict();
      live.look();
      expect(live.look()?.patch).toHaveProperty('spec');
      expect(live.isDeclared()).toBe(false);
      live.verdict(refusal);
    },
    /** Until the size is off the list. */
    lift() {
      for (let looks = 0; live.isDeclared(); looks++) {
        expect(looks).toBeLessThan(5);
        live.look();
      }
    },
  };
  live.verdict();
  return live;
}

test('a raised size is off the list for two verdicts, and the instance is not ready until then', () => {
  const live = raised();
  expect(live.health().state).toBe('waiting');
  live.lift();
  expect(live.annotation(LIST)).not.toContain('allocatedStorage');

  live.verdicts();
  [true, false, false].forEach((conflicts) => live.look(conflicts));
  expect([live.isDeclared(), live.annotation(APPLIED), live.health().state]).toEqual([true, '80', 'ready']);
  expect(live.look()).toBeUndefined();
});

test('a verdict does not count once self-heal has put the size back on the list', () => {
  const live = raised();
  live.lift();
  live.selfHeal();
  live.verdict();
  live.lift();
  expect(live.annotation(APPLIED)).toBe('20');
});

test('a disk that is larger already is no failure', () => {
  const live = raised();
  live.lift();
  live.verdicts('Invalid storage size for engine name postgres and storage type gp3: 80');
  live.look();
  live.look();
  expect([live.isDeclared(), live.health().state]).toEqual([true, 'waiting']);
  live.verdict();
  live.look();
  expect(live.health().state).toBe('ready');
});

test('a size that RDS refuses is a failure with the command, and is tried again', () => {
  const live = raised();
  live.lift();
  live.verdicts('You must specify both the storage size and iops');
  live.look();
  live.verdict();
  expect(live.isDeclared()).toBe(true);
  expect(live.health()).toEqual({
    state: 'failed',
    message: expect.stringMatching(/must specify both.*; run: aws rds modify-db-instance .* --allocated-storage 80/),
  });
  live.lift();
});

describe('after any edit', () => {
  test('the writer waits for a second verdict, since the first may be about the spec before', () => {
    const live = raised(20);
    for (let verdicts = 0; verdicts < 2; verdicts++) {
      expect(live.look()).toEqual({ purpose: 'asks the controller to reconcile it' });
      expect(live.look()?.patch).toHaveProperty('spec');
      live.verdict();
    }
    expect(live.look()).toBeUndefined();
  });

  test.each([0, 1])('a controller that stops after %i verdicts holds the writer up for a minute', (verdicts) => {
    const live = raised(20);
    live.look();
    if (verdicts) {
      live.verdict();
    }
    const tasks = Array.from({ length: 32 }, () => live.look());
    expect([tasks[29], tasks[31]]).toEqual([expect.anything(), undefined]);
  });
});

describe('a parameter that leaves the program', () => {
  const PENDING = 'cdk8s-cloud-database/pending-arguments';

  /** The group's health after each of these programs. ACK refuses one with the parameter `typo`, and applies none of it. */
  function groupAfter(...programs: string[][]) {
    let live = {};
    for (const names of programs) {
      const { one, all } = synthDatabase({ network: vpc, parameters: Object.fromEntries(names.map((name) => [name, '1'])) });
      const keeper = new Keeper(writerSettings(one('Job'), all).upkeep.find(({ tracksArguments }) => tracksArguments));
      const situation = { now: 0, failed: false, password: true, secondPassword: false };
      const parameterOverrideStatuses = ['rds.force_ssl', ...names].map((parameterName) => ({ parameterName }));
      const status = names.includes('typo')
        ? { conditions: [{ type: 'ACK.Terminal', status: 'True' }] }
        : { conditions: [{ type: 'ACK.ResourceSynced', status: 'True' }], parameterOverrideStatuses };
      // The writer may look before ACK does.
      for (const change of [one('DBParameterGroup'), { status }]) {
        live = merged(live, change);
        live = merged(live, keeper.next(live, situation)?.patch ?? {});
        expect(keeper.next(live, situation)).toBeUndefined();
      }
    }
    return evaluate(parameterGroupHealth('db-parameter-group'), live);
  }

  test('needs no command if RDS never had it', () => {
    expect(groupAfter(['a'], ['a', 'b', 'typo'], ['a']).state).toBe('ready');
    expect(groupAfter(['a'], ['a', 'typo'], []).message).toMatch(/--parameters ParameterName=a,\S+ &&/);
  });

  test('fails the group, with the command that resets it and every earlier one', () => {
    expect(groupAfter(['a', 'b', 'c'], ['b', 'c'], ['c', 'd'])).toEqual({
      state: 'failed',
      message: expect.stringMatching(new RegExp(
        'aws rds reset-db-parameter-group --region us-east-1 --db-parameter-group-name orders-prod-\\w+-postgres16 ' +
        '--parameters ParameterName=a,ApplyMethod=pending-reboot ParameterName=b,ApplyMethod=pending-reboot ' +
        `&& kubectl annotate dbparametergroups.rds.services.k8s.aws orders-postgres16 -n shop ${PENDING}-$`,
      )),
    });
  });

  test('needs no command once it is back, and nor does one that is added', () => {
    expect(groupAfter(['a'], [], ['a']).state).toBe('ready');
    expect(groupAfter([], ['a'], ['a', 'b']).state).toBe('ready');
  });
});
