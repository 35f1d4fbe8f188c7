import { isDeepStrictEqual } from 'node:util';
import { corpusEdits } from '../support/corpus-edits';
import { compare } from '../../../src/cli/diff/compare';
import { describeAny } from '../../../src/cli/input/describe';

jest.mock('cdk8s-cloud-database', () => require('../support/corpus-edits').watched(jest.requireActual('cdk8s-cloud-database')));

/** What the corpus makes by itself: workloads, and a ConfigMap for what a function returns. */
const USERS_OWN = /^(Pod|Deployment|CronJob|StatefulSet)\/|\/shop-\w+-c8\w{6}$/;

/** The only stated verdict that may be `unknown`: what another source deploys is not in the input. */
const BEYOND_THE_INPUT = /run diff on the old and the new manifests/;

/** The dangers that stand in for a verdict. */
const FALLBACK = /diff cannot tell|the template was edited after synthesis|^\$\w+ is derived differently/;

const described = (objects) => describeAny(objects.map((manifest) => ({ manifest, place: 'corpus' })));

test('every prop of every construct has a stated verdict, when it is set and when it is taken out', () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  const swept = new Set<string>();
  const gaps = new Map<string, string>();
  for (const { name, prop, before, after } of corpusEdits()) {
    if (isDeepStrictEqual(before, after)) {
      continue;
    }
    swept.add(prop);
    const sides = [before, after].map(described);
    for (const [old, current] of [sides, sides.toReversed()]) {
      const { findings, others } = compare(old, current);
      const unjudged = findings.filter(
        ({ id, severity, message }) =>
          (severity === 'unknown' && !BEYOND_THE_INPUT.test(message)) || /:changed$/.test(id) || FALLBACK.test(message),
      );
      const problems = [
        ...unjudged.map(({ object, message }) => `${object.split('/')[0]}: ${message}`),
        ...others
          .filter(({ object }) => !USERS_OWN.test(object))
          .map(({ object, change }) => `${object} is ${change}, and unrelated`),
        ...(findings.length + others.length === 0 ? [`${prop} changes the output, and diff says nothing`] : []),
      ];
      problems.forEach((problem) => gaps.set(problem.replace(/ changes[ (].*/, ''), `${prop} in ${name}: ${problem}`));
    }
  }
  expect([...gaps.values()]).toEqual([]);
  expect(
    [
      'Database.aws.iops',
      'Database.bindTo.prefix',
      'Network.adopt',
      'DatabaseClaim.size',
      'DatabasePlatform.offerings.hardened',
      'FluxKustomization.path',
      'ArgoCdApplication.cascade',
      'Controllers.irsa',
      'WorkloadIdentity.access',
      'DatabaseGuardrails.warnOnly',
    ].filter((prop) => !swept.has(prop)),
  ).toEqual([]);
  expect(swept.size).toBeGreaterThan(120);
}, 600_000);
