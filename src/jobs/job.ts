import type { Job, JobSpec } from 'kubernetes-types/batch/v1';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { Pod, podTemplate } from './pod';
import { FINAL_FAILURE } from './script/process';
import { PENDING_HASH, PENDING_SCRIPTS_NAME, Script } from './scripts';
import type { PodOptions } from '../model/plan/pod-options';
import { Manifest, Metadata, Resource } from '../util/manifest';
import { path, valueAt } from '../util/paths';
import { namedRule } from '../util/rbac';

/** A Job as plain data, whose name is `pendingName` and whose pod has `scriptsVolume`. */
export interface JobResource extends Resource {
  readonly scripts: readonly Script[];
}

/** A pod's name has 63 characters at most, of which Kubernetes adds six. */
export const MAX_JOB_NAME = 57;

const VOLUMES = path('spec.template.spec.volumes');

/** `<owner>-<purpose>-<hash>`, short enough for the names of its pods to hold all of it. */
export function pendingName(owner: string, purpose: string): string {
  const end = `-${purpose}-${PENDING_HASH}`;
  return owner.slice(0, MAX_JOB_NAME - end.length) + end;
}

/**
 * The spec of a Job that runs the pod until it succeeds, or exits with `FINAL_FAILURE`.
 *
 * It has no deadline: nothing runs a failed Job again, and what it waits for may take a weekend to be mended.
 */
export function jobSpec(pod: Pod, options: PodOptions): JobSpec {
  return {
    backoffLimit: 6,
    podFailurePolicy: {
      rules: [
        { action: 'FailJob', onExitCodes: { operator: 'In', values: [FINAL_FAILURE] } },
        { action: 'Ignore', onPodConditions: [{ type: 'DisruptionTarget', status: 'True' }] },
      ],
    },
    template: podTemplate({ ...pod, spec: { restartPolicy: 'Never', ...pod.spec } }, options),
  };
}

/** What a Job needs for `makeRerunnable`. */
export function rerunRules(job: string, lease: string): PolicyRule[] {
  return [
    namedRule('batch', 'jobs', [job], ['get', 'patch']),
    namedRule('coordination.k8s.io', 'leases', [lease], ['get', 'create', 'patch', 'delete']),
  ];
}

export function jobManifest(metadata: Metadata, spec: JobSpec): Manifest {
  return { apiVersion: 'batch/v1', kind: 'Job', metadata, spec } satisfies Job;
}

/** Makes a Job or CronJob mount the ConfigMap of this name. It edits the Job in place, and returns it. */
export function mountScripts(job: Manifest, configMapName: string): Manifest {
  const template = valueAt(job, ['spec', 'jobTemplate']) ?? job;
  const volumes = valueAt(template, VOLUMES) as { configMap?: { name?: string } }[] | undefined;
  for (const { configMap } of volumes ?? []) {
    if (configMap?.name?.includes(PENDING_SCRIPTS_NAME)) {
      configMap.name = configMapName;
    }
  }
  return job;
}
