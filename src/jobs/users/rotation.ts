/** The CronJob of `rotateEvery`, and its right to roll the bound workloads. */
import type { CronJobSpec } from 'kubernetes-types/batch/v1';
import type { Container } from 'kubernetes-types/core/v1';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { USERS_LABEL } from './job';
import { nameAnnotation, UsersConfig } from './script/config';
import { ROLLED_KINDS, Workload } from './script/schedule';
import { SCRIPT } from './script-rotation.generated';
import { jobSpec } from '../job';
import { Pod } from '../pod';
import { scriptPath } from '../scripts';
import { ownerLabel } from '../../model/metadata';
import { SqlSettings } from '../../model/plan/types';
import { Metadata, PREFIX } from '../../util/manifest';
import { fit, NamespacedName, sha256 } from '../../util/names';
import { namedRule } from '../../util/rbac';

export { SCRIPT as ROTATION_SCRIPT };

/** Names the database on the CronJob's Jobs, so that none is taken for the users Job. */
const ROTATION_LABEL = `${PREFIX}/rotation`;

/** On the pod template of a bound workload. Argo CD removes the CronJob's annotation from a template that declares none. */
export const ROTATES_ANNOTATION = `${PREFIX}/rotates`;

const DAY = 86_400;

/** A CronJob's name has at most 52 characters. */
export function rotationMetadata({ name, namespace }: NamespacedName): Metadata {
  return { name: `${fit(name, 45)}-rotate`, namespace, labels: { [ownerLabel('database')]: name, [USERS_LABEL]: name } };
}

export function groupOfWorkload(kind: string): string {
  return ROLLED_KINDS.includes(kind) ? 'apps' : 'batch';
}

/** It reads each workload by name, and patches those that must roll. */
export function rotationRules(workloads: readonly Workload[]): PolicyRule[] {
  return [...new Set(workloads.map(({ kind }) => kind))].map((kind) => namedRule(
    groupOfWorkload(kind),
    `${kind.toLowerCase()}s`,
    workloads.flatMap((each) => (each.kind === kind ? each.name : [])),
    ROLLED_KINDS.includes(kind) ? ['get', 'patch'] : ['get'],
  ));
}

/** A rotation takes up to three runs: it is made, its rollout is seen to be complete, and the next one is due. */
function scheduleOf({ name, namespace }: NamespacedName, { users }: UsersConfig): string {
  const minute = parseInt(sha256(`${namespace}/${name}`).slice(0, 4), 16) % 60;
  return users.some(({ rotateSeconds = DAY }) => rotateSeconds < DAY) ? `${minute % 15}-59/15 * * * *` : `${minute} * * * *`;
}

/** @param pod that of the users Job */
export function rotationSpec(
  owner: NamespacedName,
  pod: Pod,
  config: UsersConfig,
  workloads: readonly Workload[],
  settings: SqlSettings,
): CronJobSpec {
  const { initContainers = [], containers } = pod.spec;
  const prepare = initContainers.find(({ name }) => name === 'prepare')!;
  const step = (name: string, without: string[]): Container => ({
    ...prepare,
    name,
    command: ['node', scriptPath(SCRIPT), name],
    env: [
      ...prepare.env!.filter((each) => !without.includes(each.name)),
      { name: 'WORKLOADS', value: JSON.stringify(workloads) },
    ],
  });
  const names = workloads.map(({ name }, index) => [nameAnnotation(`WORKLOAD_${index}`), name]);
  const unread = ['MASTER_SECRET', 'PASSWORD_SECRET', 'WRITER_JOB'];
  const rotating: Pod = {
    labels: pod.labels,
    annotations: { ...pod.annotations, ...Object.fromEntries(names) },
    spec: {
      ...pod.spec,
      initContainers: [step('schedule', unread), ...initContainers, ...containers.filter(({ name }) => name === 'publish')],
      containers: [step('roll', [...unread, 'CONFIG'])],
    },
  };
  return {
    schedule: scheduleOf(owner, config),
    concurrencyPolicy: 'Forbid',
    successfulJobsHistoryLimit: 1,
    jobTemplate: {
      metadata: { labels: { [ROTATION_LABEL]: owner.name } },
      // A run that hangs would keep all later ones from starting. The next one finishes what it began.
      spec: { ...jobSpec(rotating, settings.pods), activeDeadlineSeconds: 3000 },
    },
  };
}
