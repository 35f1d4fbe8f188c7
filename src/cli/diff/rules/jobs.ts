/**
 * Our Jobs, CronJobs and Deployments, which handle passwords.
 *
 * A release or a prop may change any of their fields, so no field has a rule. Their checksum says whether the library wrote them.
 */
import { isDeepStrictEqual } from 'node:util';
import { detailRule, fieldRule } from '../field-rule';
import { ChangeFinding, danger, detail, findingOn, note, unknown } from '../finding';
import { counterpartIn, runsOurPods } from '../pods';
import { foreignCode } from '../provenance';
import { DiffRule } from '../rule';
import { listed, without } from '../words';
import { Described, valuesAt } from '../../input/objects';
import { podsOf } from '../../../database/binding/pod';
import { POOLER_IMAGE } from '../../../database/pooler/options';
import { clientImage } from '../../../jobs/users/job';
import { NODE_IMAGE } from '../../../model/plan/pod-options';
import { Manifest } from '../../../util/manifest';
import { path, textAt, valueAt } from '../../../util/paths';

/** The images that our pods run unless a prop names others. */
const STOCK_IMAGES = [
  NODE_IMAGE, POOLER_IMAGE, ...(['postgresql', 'mysql', 'mariadb'] as const).map((dialect) => clientImage(dialect, {})),
];

/** A copy runs the client of its server's major version. */
function withoutMajor(image: string): string {
  return image.replace(/(?<=:)\d+/, '');
}

function containersIn(pod: unknown): unknown[] {
  return [...valuesAt(pod, ['initContainers']), ...valuesAt(pod, ['containers'])];
}

/** What a pod may do beyond the `restricted` standard of Pod Security. */
function privilegesOf(pod: unknown): string[] {
  const ofContainers = containersIn(pod).flatMap((container) => {
    const setting = (key: string): unknown =>
      valueAt(container, ['securityContext', key]) ?? valueAt(pod, ['securityContext', key]);
    const holds = {
      privileged: setting('privileged') === true,
      allowPrivilegeEscalation: setting('allowPrivilegeEscalation') !== false,
      'the root user': setting('runAsUser') === 0 || (setting('runAsUser') === undefined && setting('runAsNonRoot') !== true),
      'the default capabilities': !valuesAt(setting('capabilities'), ['drop']).includes('ALL'),
      'no seccomp profile': [undefined, 'Unconfined'].includes(valueAt(setting('seccompProfile'), ['type']) as string),
      hostPort: valuesAt(container, path('ports.hostPort')).length > 0,
    };
    return [
      ...Object.entries(holds).filter(([, held]) => held).map(([name]) => name),
      ...valuesAt(setting('capabilities'), ['add']).map((capability) => `the capability ${capability}`),
    ];
  });
  return [
    ...ofContainers,
    ...['hostNetwork', 'hostPID', 'hostIPC'].filter((key) => valueAt(pod, [key]) === true),
    ...valuesAt(pod, path('volumes.hostPath.path')).map((folder) => `the node's ${folder}`),
  ];
}

function imagesOf(pod: unknown): string[] {
  return containersIn(pod).map((container) => textAt(container, ['image']));
}

/** What the new version's pods have and the old one's lack. */
function gained(read: (pod: unknown) => string[], old: Manifest | undefined, current: Manifest): string[] {
  const [had, has] = [old, current].map((manifest) => (manifest ? podsOf(manifest).flatMap(({ spec }) => read(spec)) : []));
  return [...new Set(without(has, had))];
}

function subjectOf({ kind }: Manifest): string {
  return `the ${kind}, which handles a password,`;
}

export function imageFindings(old: Manifest, current: Manifest): ChangeFinding[] {
  const images = gained(imagesOf, old, current)
    .filter((image) => !STOCK_IMAGES.map(withoutMajor).includes(withoutMajor(image)));
  return images.length > 0 ? [danger('image', `${subjectOf(current)} runs another image: ${listed(images)}`)] : [];
}

function safetyFindings(old: Manifest | undefined, { manifest, info }: Described): ChangeFinding[] {
  const privileges = gained(privilegesOf, old, manifest);
  if (privileges.length > 0) {
    return [danger('privileges', `${subjectOf(manifest)} gains ${listed(privileges)}`)];
  }
  const foreign = foreignCode(old, manifest);
  if (foreign) {
    return [unknown('job', `${subjectOf(manifest)} has a change that diff cannot judge: ${foreign}`)];
  }
  // A local server's image follows its version, which has rules of its own.
  return old && !info ? imageFindings(old, manifest) : [];
}

function isHelper(object: Described): boolean {
  return runsOurPods(object) && !object.info;
}

export const jobs: DiffRule = {
  added(object, { before }) {
    if (!isHelper(object)) {
      return undefined;
    }
    return [
      counterpartIn(before, object) ? detail('writer', 'a new Job takes the place of the old one') : note('added', 'it is added'),
    ];
  },

  removed: (object, { after }) => (isHelper(object) && counterpartIn(after, object) ? [] : undefined),

  fields({ after }, object) {
    if (!isHelper(object)) {
      return [];
    }
    return after.kind === 'Job'
      ? [
          fieldRule(
            'danger',
            'immutable',
            ['spec.template', 'spec.podFailurePolicy'],
            'the API server refuses this edit of a Job; give the Job a new name',
          ),
          fieldRule(
            'note',
            'jobs',
            ['spec.backoffLimit', 'spec.activeDeadlineSeconds', 'spec.ttlSecondsAfterFinished'],
            'the Job does not run again',
          ),
        ]
      : [detailRule('writer', ['spec'], 'its next pods have the new spec')];
  },

  overall: ({ before, after }) => after.all.filter(runsOurPods).flatMap((object) => {
    const old = counterpartIn(before, object)?.manifest;
    return isDeepStrictEqual(old, object.manifest) ? [] : safetyFindings(old, object).map(
      (finding) => findingOn(object, finding, true),
    );
  }),
};
