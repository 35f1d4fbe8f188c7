import { Lazy } from 'cdk8s';
import { captureWarnings, synthDatabase, vpc } from '../../support/synth';

captureWarnings();

const templateOf = (jobs?) => synthDatabase({ network: vpc, jobs }).one('Job').spec.template;

test('by default the pod states all that a quota asks for, and keeps meshes out', () => {
  const { metadata, spec } = templateOf();
  expect(spec.containers[0].resources).toEqual({
    requests: { cpu: '50m', memory: '64Mi' },
    limits: { cpu: '200m', memory: '128Mi' },
  });
  expect(metadata.labels['sidecar.istio.io/inject']).toBe('false');
  expect(metadata.annotations['linkerd.io/inject']).toBe('disabled');
  expect(Object.keys(spec).sort()).toEqual(['containers', 'restartPolicy', 'securityContext', 'serviceAccountName', 'volumes']);
});

test('each option reaches the pod, beside what is ours', () => {
  const placement = {
    tolerations: [{ key: 'pool', value: 'system', effect: 'NoExecute', tolerationSeconds: 0 }, { operator: 'Exists' }],
    nodeSelector: { 'kubernetes.io/arch': 'arm64' },
    priorityClassName: 'platform',
  };
  const labels = { team: 'shop', 'sidecar.istio.io/inject': 'true' };
  const annotations = { 'example.com/note': 'a: "b"\n{{ c }}' };
  const imagePullSecrets = ['registry', Lazy.any({ produce: () => 'late' })];
  const { metadata, spec } = templateOf({ ...placement, labels, annotations, imagePullSecrets });

  expect(spec).toMatchObject({ ...placement, imagePullSecrets: [{ name: 'registry' }, { name: 'late' }] });
  expect(metadata.labels).toEqual({ ...labels, 'cdk8s-cloud-database/database': 'orders' });
  expect(metadata.annotations).toMatchObject({ ...annotations, 'cdk8s-cloud-database/secret': 'orders-connection' });
});

test.each([
  [{ requests: { cpu: '100m' } }, { cpu: '100m', memory: '64Mi' }, { cpu: '200m', memory: '128Mi' }],
  [{ requests: { cpu: '1', memory: '1Gi' } }, { cpu: '1', memory: '1Gi' }, { cpu: '1', memory: '1Gi' }],
  [
    { limits: { cpu: '20m', 'ephemeral-storage': '1G' } },
    { cpu: '20m', memory: '64Mi' },
    { cpu: '20m', memory: '128Mi', 'ephemeral-storage': '1G' },
  ],
])('the default resources give way to %j', (resources, requests, limits) => {
  expect(templateOf({ resources }).spec.containers[0].resources).toEqual({ requests, limits });
});

test.each([
  [{ imagePullSecrets: [{ name: 'registry' }] }, 'jobs.imagePullSecrets[0] is an object: it must be a string'],
  [{ imagePullSecret: ['registry'] }, 'did you mean "imagePullSecrets"?'],
  [{ tolerations: [{ value: 'a' }] }, 'jobs.tolerations[0].key is missing'],
  [{ tolerations: [{ operator: 'Exists', value: 'a' }] }, 'jobs.tolerations[0].value is "a"'],
  [{ tolerations: [{ key: 'a', effect: 'noSchedule' }] }, 'jobs.tolerations[0].effect is "noSchedule": use "NoSchedule"'],
  [
    { tolerations: [{ key: 'a', tolerationSeconds: 5 }] },
    'it works only with the effect "NoExecute"; set that effect, or remove it',
  ],
  [{ nodeSelector: { spot: true } }, 'jobs.nodeSelector["spot"] is true: it must be a string'],
  [{ labels: { 'a b': 'c' } }, 'the key "a b" of jobs.labels'],
  [{ labels: { 'job-name': 'mine' } }, 'a key of jobs.labels is "job-name": the library sets this key itself'],
  [{ annotations: { 'cdk8s-cloud-database/secret': 'other' } }, 'the library sets this key itself'],
  [{ priorityClassName: 'High' }, 'jobs.priorityClassName is "High"'],
  [{ resources: { limits: { memory: '128MB' } } }, 'jobs.resources.limits["memory"] is "128MB": use a Kubernetes quantity'],
  [{ resources: { requests: { memory: '128m' } } }, 'a thousandth of a byte'],
  [
    { resources: { requests: { cpu: '1' }, limits: { cpu: '500m' } } },
    'requests["cpu"] is "1": a request cannot exceed the limit, which is 500m',
  ],
])('%j is refused', (jobs, message) => {
  expect(() => templateOf(jobs)).toThrow(message);
});
