import { ContainerResources, readResources } from './pod-resources';
import type { JobOptions, JobResources, JobToleration } from '../props/jobs';
import { copied, Fields, Format, Keys } from '../../util/fields';
import { PREFIX, StringMap } from '../../util/manifest';
import { OBJECT_NAME } from '../../util/names';
import { show } from '../../util/problems';

/** The prop `jobs`, checked. */
export interface PodOptions {
  readonly imagePullSecrets?: readonly string[];
  readonly tolerations?: readonly JobToleration[];
  readonly nodeSelector?: StringMap;
  readonly labels?: StringMap;
  readonly annotations?: StringMap;
  readonly priorityClassName?: string;
  readonly resources?: ContainerResources;
  readonly networkPolicy?: boolean;
  readonly assignedUser?: boolean;
}

const JOB_KEYS: Keys<JobOptions> = {
  imagePullSecrets: true,
  tolerations: true,
  nodeSelector: true,
  labels: true,
  annotations: true,
  priorityClassName: true,
  resources: true,
  networkPolicy: true,
  assignedUser: true,
};

const TOLERATION_KEYS: Keys<JobToleration> = { key: true, operator: true, value: true, effect: true, tolerationSeconds: true };

/** @see https://kubernetes.io/docs/concepts/overview/working-with-objects/labels/#syntax-and-character-set */
const KEY: Format = {
  pattern: /^((?=.{1,253}\/)[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*\/)?[^\W_]([\w.-]{0,61}[^\W_])?$/,
  fix: 'use a Kubernetes key of up to 63 characters, with or without a domain before it, such as "example.com/team"',
};
const LABEL_VALUE: Format = {
  copied: true,
  pattern: /^([a-zA-Z0-9]([\w.-]{0,61}[a-zA-Z0-9])?)?$/,
  fix: 'use up to 63 letters, digits, hyphens, underscores and dots, with a letter or digit at each end',
};
const ANNOTATION_VALUE: Format = {
  copied: true,
  pattern: /^(?:[\t\n]|[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]){0,16384}$/u,
  fix: 'use up to 16384 characters of text',
};
const OPERATOR: Format = { pattern: /^(Equal|Exists)$/, fix: 'use "Equal" or "Exists"' };
const EFFECT: Format = {
  pattern: /^(NoSchedule|PreferNoSchedule|NoExecute)$/,
  fix: 'use "NoSchedule", "PreferNoSchedule" or "NoExecute"',
};

/** Ours, and those by which a Job finds its pods. */
export const RESERVED_KEY = new RegExp(`^(${PREFIX}/|(batch\\.kubernetes\\.io/)?(job-name|controller-uid)$)`);

function readMetadata(jobs: Fields<JobOptions>, prop: 'labels' | 'annotations', format: Format): StringMap | undefined {
  const map = jobs.stringMap(prop, KEY, format);
  const reserved = Object.keys(map ?? {}).find((key) => RESERVED_KEY.test(key));
  if (reserved !== undefined) {
    jobs.problems.describe(`a key of ${jobs.prop(prop)}`, show(reserved), 'the library sets this key itself; choose another');
  }
  return map;
}

function readToleration(fields: Fields<JobToleration>): JobToleration {
  const [operator, effect] = [fields.string('operator', OPERATOR), fields.string('effect', EFFECT)];
  if (operator === 'Exists') {
    fields.refuse('value', 'the operator "Exists" matches any value; remove it, or use "Equal"');
  } else {
    fields.require('key', 'name the taint, or use the operator "Exists" to tolerate every one');
  }
  if (effect !== 'NoExecute') {
    fields.refuse('tolerationSeconds', 'it works only with the effect "NoExecute"; set that effect, or remove it');
  }
  return {
    key: fields.string('key', KEY),
    operator,
    value: fields.string('value', LABEL_VALUE),
    effect,
    tolerationSeconds: fields.integer('tolerationSeconds', 0, Number.MAX_SAFE_INTEGER),
  };
}

/** Reads the prop `jobs` of any construct that has it. */
export function readPodOptions(fields: Fields<{ jobs?: JobOptions }>): PodOptions {
  if (!fields.has('jobs')) {
    return {};
  }
  const jobs = fields.nested<JobOptions>('jobs', JOB_KEYS);
  return {
    imagePullSecrets: jobs.strings('imagePullSecrets', copied(OBJECT_NAME)),
    tolerations: jobs.list('tolerations', (item, prop) => readToleration(new Fields(item, TOLERATION_KEYS, jobs.problems, prop))),
    nodeSelector: jobs.stringMap('nodeSelector', KEY, LABEL_VALUE),
    labels: readMetadata(jobs, 'labels', LABEL_VALUE),
    annotations: readMetadata(jobs, 'annotations', ANNOTATION_VALUE),
    priorityClassName: jobs.string('priorityClassName', copied(OBJECT_NAME)),
    resources: readResources(jobs.nested<JobResources>('resources', { requests: true, limits: true })),
    networkPolicy: jobs.boolean('networkPolicy'),
    assignedUser: jobs.boolean('assignedUser'),
  };
}

/** The stock image on which our scripts run. */
export const NODE_IMAGE = 'docker.io/library/node:24-alpine';

export const IMAGE: Format = {
  copied: true,
  pattern: /^[A-Za-z0-9][\w.:/@-]{0,510}$/,
  fix: `use an image reference such as "${NODE_IMAGE}"`,
};
