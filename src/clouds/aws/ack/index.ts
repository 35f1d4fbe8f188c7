import { connection, exporters } from './connection';
import { ignoringDrift } from './drift';
import { groups } from './groups';
import { instances } from './instances';
import { kinds } from './kinds';
import { validate } from './validate';
import { Resource } from '../../../util/manifest';
import { Opaque } from '../../../util/placeholder';
import { Backend } from '../../backend';
import { AwsPlan, OpaqueAwsPlan, VpcPlan } from '../plan/types';

function servers(plan: OpaqueAwsPlan): Resource[] {
  return plan.cluster ? (require('./cluster') as typeof import('./cluster')).cluster(plan, plan.cluster) : instances(plan);
}

/** AWS Controllers for Kubernetes: the ec2 and rds controllers. */
export const backend: Backend<AwsPlan> = {
  kinds,
  validate,
  network: (plan: Opaque<VpcPlan>) => (require('./network') as typeof import('./network')).network(plan),
  database: (plan) => [...groups(plan), ...ignoringDrift(plan, servers(plan))],
  connection,
  exporters,
  diff: () => [(require('./edits') as typeof import('./edits')).edits],
  dayTwo: () => (require('./day-two') as typeof import('./day-two')).dayTwo,
  identity: () => (require('./identity') as typeof import('./identity')).identity,
  install: () => (require('./install') as typeof import('./install')).installer,
};
