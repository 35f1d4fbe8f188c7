import type { JobSpec } from 'kubernetes-types/batch/v1';
import type { PolicyRule } from 'kubernetes-types/rbac/v1';
import { SCRIPT } from './script.generated';
import { jobSpec } from '../job';
import { scriptPath, scriptsMount, scriptsVolume } from '../scripts';
import { SqlSettings } from '../../model/plan/types';
import { PREFIX, StringMap } from '../../util/manifest';
import { namedRule } from '../../util/rbac';

export { SCRIPT as GATE_SCRIPT };

/** Names the database on all that makes up a gate. Only the Job has the database's own label too. */
export const GATE_LABEL = `${PREFIX}/gate`;

export interface Gate {
  /** The name of its account and of its Secret. */
  readonly name: string;
  /** The namespace of that Secret and of the migration, where it is not the Job's. */
  readonly namespace?: string;
  readonly usersSecret: string;
  readonly revision: string;
  readonly labels: StringMap;
}

/** Its rights in the migration's namespace. Only a label leads to the migration, and a Role cannot select by label. */
export function gateRules(name: string): PolicyRule[] {
  return [
    namedRule('', 'secrets', [name], ['get', 'watch', 'patch']),
    { apiGroups: ['batch'], resources: ['jobs'], verbs: ['list', 'watch'] },
  ];
}

export function gateJobSpec({ name, namespace, usersSecret, revision, labels }: Gate, settings: SqlSettings): JobSpec {
  const variables = { STATE_SECRET: name, STATE_SECRET_NAMESPACE: namespace, USERS_SECRET: usersSecret, REVISION: revision };
  const container = {
    name: 'gate',
    image: settings.writerImage,
    command: ['node', scriptPath(SCRIPT)],
    env: Object.entries(variables).flatMap(([variable, value]) => (value === undefined ? [] : [{ name: variable, value }])),
    volumeMounts: [scriptsMount()],
  };
  const spec = { serviceAccountName: name, containers: [container], volumes: [scriptsVolume()] };
  return jobSpec({ labels, spec }, settings.pods);
}
