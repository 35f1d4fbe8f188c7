/** Adds a workload's bindings to its finished manifest. */
import { posix } from 'node:path';
import { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import type { Container, EnvVar, PodSpec } from 'kubernetes-types/core/v1';
import { mountCa, mountTruststore } from './ca-files';
import { caSourceOf, Connectable } from './connectable';
import { identitiesOf } from './identities';
import { mountOptionFiles } from './option-files';
import { BindPlan } from './options';
import { malformedField, mergeEnv, mount, Pod, podsOf } from './pod';
import { secretKey, Tunnel, variablesOf } from './variables';
import { specOf } from './verification';
import { withoutIds } from '../../jobs/pod';
import { ENGINES } from '../../model/plan/engine';
import { verifies } from '../../model/secret/key-names';
import { deepCopy } from '../../util/copy';
import { StringMap } from '../../util/manifest';

export interface Binding extends BindPlan {
  readonly database: Construct;
  readonly namespace?: string;
  /** What its NetworkPolicy selects the pods by. */
  readonly podLabels?: StringMap;
  /** The name of the ConfigMap with its option files. */
  readonly optionFiles?: string;
  /** The name of the ConfigMap with its `fallbacks`. */
  readonly fallbackValues?: string;
}

function refuse(workload: ApiObject, { database }: Binding, reason: string): never {
  throw new Error(`${database.node.path}: bindTo(${workload.node.path}): ${reason}`);
}

/** A container of ours in the user's pod. */
function sidecar(container: Container, { assignedUser }: Connectable): Container {
  return assignedUser ? { ...container, securityContext: withoutIds(container.securityContext ?? {}) } : container;
}

function containersOf({ spec }: Pod): Container[] {
  return [...spec.containers, ...(spec.initContainers ?? [])];
}

/** Only the master user gives way to the pod's identity: whoever binds another user means that one. */
function iamUserOf(workload: ApiObject, { spec }: Pod, binding: Binding): string | undefined {
  const { target, proxy, namespace } = binding;
  if (target.secretName !== target.instance?.secretName) {
    return undefined;
  }
  const identities = identitiesOf(workload, workload.metadata.namespace ?? namespace, spec.serviceAccountName ?? 'default');
  const users = new Set(identities.flatMap((identity) => proxy?.loginOf(identity) ?? []));
  if (users.size > 1) {
    refuse(
      workload,
      binding,
      `its service account has ${users.size} identities that log in to this database; ` +
      'give each identity its own service account',
    );
  }
  return [...users][0];
}

/** The init containers that we add to one pod. Bindings that need the same one share it. */
class Helpers {
  public readonly containers = new Map<string, Container>();
  private readonly tunnels = new Map<string, Tunnel>();

  /** Each proxy listens on loopback addresses of its own, so every database keeps its usual port. */
  public tunnel({ proxy, target, client }: Binding, iamUser: string | undefined): Tunnel | undefined {
    const needsSocket = specOf(client).needsSocket?.includes(target.dialect) ?? false;
    const key = `${proxy?.key} ${iamUser} ${needsSocket}`;
    if (proxy && !this.tunnels.has(key)) {
      const index = this.tunnels.size;
      // A claim's replica has a name that only the platform knows, so there the primary serves the reads too.
      const hosts = [`127.0.${index}.1`, `127.0.${index}.${target.instance ? 2 : 1}`] as const;
      const folder = `/var/run/database-proxy-${index}`;
      const sockets = [`${folder}/primary`, `${folder}/${target.instance ? 'replica' : 'primary'}`] as const;
      const tunnel: Tunnel = { hosts, port: ENGINES[target.dialect].port, iamUser, sockets: needsSocket ? sockets : undefined };
      const container = sidecar(proxy.container({ ...tunnel, index, iamLogin: iamUser !== undefined }), target);
      // The proxy does not read this. It makes the pod wait until the database is ready.
      const env = [{ name: 'DATABASE_HOST', ...secretKey(target, 'host') }];
      const volumeMounts = [{ name: posix.basename(folder), mountPath: folder }];
      this.containers.set(container.name, { ...container, env, ...(needsSocket && { volumeMounts }) });
      this.tunnels.set(key, tunnel);
    }
    return this.tunnels.get(key);
  }
}

function mountSockets(spec: PodSpec, containers: readonly Container[], [socket]: readonly string[]): void {
  const folder = posix.dirname(socket);
  mount(spec, containers, { name: posix.basename(folder), emptyDir: { medium: 'Memory', sizeLimit: '1Mi' } }, folder);
}

function applyToPod(workload: ApiObject, pod: Pod, bindings: readonly Binding[]): void {
  const { spec, template } = pod;
  const added = new Map<Container, EnvVar[]>();
  const helpers = new Helpers();

  for (const binding of bindings) {
    const { containers: names, target, proxy, truststoreImage, podLabels, optionFiles, fallbackValues } = binding;
    const targets = names ? containersOf(pod).filter(({ name = '' }) => names.includes(name)) : spec.containers;
    if (targets.length === 0) {
      continue;
    }
    const tunnel = helpers.tunnel(binding, proxy && iamUserOf(workload, pod, binding));
    const variables = variablesOf(binding, tunnel);
    for (const container of targets) {
      const earlier = added.get(container) ?? [];
      const twice = variables.find(({ name }) => earlier.some((other) => other.name === name))?.name;
      if (twice !== undefined) {
        const fix = Object.hasOwn(binding.variables, twice) ? 'give it another name in variables'
          : twice in (specOf(binding.client).trust?.(target.dialect, '') ?? {})
            ? 'a container can have only one value for it, ' +
            'so bind one of the databases without client' : 'give one of the bindTo calls a prefix';
        refuse(workload, binding, `container "${container.name}" already gets ${twice} from another bindTo; ${fix}`);
      }
      added.set(container, [...earlier, ...variables]);
    }
    const ca = { ...caSourceOf(target), optional: fallbackValues !== undefined };
    if (verifies(target) && !proxy) {
      mountCa(spec, targets, ca);
    }
    if (fallbackValues !== undefined) {
      // The kubelet lets a variable of `env` replace one of `envFrom`, unless its key is missing.
      targets.forEach((each) => (each.envFrom = [{ configMapRef: { name: fallbackValues } }, ...(each.envFrom ?? [])]));
    }
    if (truststoreImage !== undefined) {
      const converter = mountTruststore(spec, targets, ca, truststoreImage);
      helpers.containers.set(converter.name!, sidecar(converter, target));
    }
    if (tunnel?.sockets) {
      mountSockets(spec, targets, tunnel.sockets);
    }
    if (optionFiles !== undefined) {
      mountOptionFiles(spec, targets, optionFiles);
    }
    if (podLabels) {
      const lack = `a ${workload.kind} has no pod template to label; remove networkPolicy, and write the policy yourself`;
      const holder = template ?? refuse(workload, binding, lack);
      holder.metadata = { ...holder.metadata, labels: { ...holder.metadata?.labels, ...podLabels } };
    }
  }

  for (const [container, variables] of added) {
    container.env = mergeEnv(deepCopy(variables), container.env ?? []);
  }
  const taken = containersOf(pod).find(({ name = '' }) => helpers.containers.has(name));
  if (taken) {
    refuse(
      workload,
      bindings[0],
      `bindTo adds a container "${taken.name}", and the pod already has one of that name; remove or rename yours`,
    );
  }
  if (helpers.containers.size > 0) {
    spec.initContainers = [...deepCopy([...helpers.containers.values()]), ...(spec.initContainers ?? [])];
  }
}

export function applyBindings(workload: ApiObject, manifest: Record<string, unknown>, bindings: readonly Binding[]): void {
  const pods = podsOf(manifest);
  for (const binding of bindings) {
    const malformed = pods.map(malformedField).find(Boolean);
    if (malformed !== undefined) {
      refuse(workload, binding, `${malformed} is not a list of objects; make it a list in which each item has a name`);
    }
    const names = pods.flatMap(containersOf).map(({ name }) => name);
    if (binding.containers ? names.length === 0 : pods.every(({ spec }) => spec.containers.length === 0)) {
      refuse(workload, binding, 'the workload has no container; add one, or bind the object that has the pod template');
    }
    const unknown = binding.containers?.find((name) => !names.includes(name));
    if (unknown !== undefined) {
      refuse(workload, binding, `container is ${JSON.stringify(unknown)}: use one of ${names.join(', ')}`);
    }
  }
  if (bindings.length > 0) {
    pods.forEach((pod) => applyToPod(workload, pod, bindings));
  }
}
