import { ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync, chownSync, closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, renameSync, rmSync, writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { KubeApi, KubeObject, ref } from './kube-api';
import { containerEnv, expand } from './kubelet';
import { pathOf, serverOfImage } from './server-programs';

const IS_ROOT = process.getuid?.() === 0;

/** Under `isolated.sh` root is the only user. A program that refuses to run as root then needs a user namespace of its own. */
export const ONLY_ROOT = IS_ROOT && /^\s*0\s+\d+\s+1\s*$/.test(readFileSync('/proc/self/uid_map', 'utf8'));

/** For a pod that names no user: an id without a passwd entry or a home folder, as OpenShift assigns. */
const ASSIGNED_USER = { runAsUser: 1000670000, runAsGroup: 0 };

export interface PodOptions {
  /** Variables that win over every container's own. */
  readonly env?: Record<string, string>;
  /** The folders of volumes that outlive the pod, by the volume's name. */
  readonly volumes?: Record<string, string>;
}

/**
 * One attempt of a workload's pod, as local processes with a token of its own ServiceAccount.
 *
 * A volume is a folder, and a mount's path is replaced by it in the command and the variables. A container finds the
 * programs of its image first on its PATH. As root, all but Node.js run as the pod's user.
 */
export class Pod {
  static async create(api: KubeApi, workload: KubeObject, options: PodOptions = {}): Promise<Pod> {
    const pod = new Pod(api, workload.metadata.namespace ?? 'default', workload.spec.template, options);
    await pod.mount().catch(async (error) => {
      await pod.remove();
      throw error;
    });
    return pod;
  }

  /** Runs a Job's pod to its end. */
  static async run(api: KubeApi, job: KubeObject, options: PodOptions = {}) {
    const pod = await Pod.create(api, job, options);
    try {
      return { exitCode: await pod.run(), log: pod.log() };
    } finally {
      await pod.remove();
    }
  }

  readonly dir = mkdtempSync(join(tmpdir(), 'pod-'));
  private readonly containers = new Set<ChildProcess>();
  private readonly running = new Map<ChildProcess, Promise<number | null>>();

  private constructor(
    private readonly api: KubeApi,
    private readonly namespace: string,
    private readonly template: any,
    private readonly options: PodOptions,
  ) {
    chmodSync(this.dir, 0o755);
    writeFileSync(join(this.dir, 'log'), '');
  }

  /** What all its containers have printed. */
  log(): string {
    return readFileSync(join(this.dir, 'log'), 'utf8');
  }

  /** Runs the init containers in turn, then the others at once. Gives 0, or the first other exit code. */
  async run(): Promise<number | null> {
    const { initContainers = [], containers } = this.template.spec;
    for (const { name } of initContainers) {
      const code = await this.exec(name);
      if (code !== 0) {
        return code;
      }
    }
    const codes: (number | null)[] = await Promise.all(containers.map(({ name }) => this.exec(name)));
    return codes.reduce((first, code) => (first === 0 ? code : first));
  }

  /** Runs one container, or another command in it such as a probe's. Null means that a signal ended it. */
  async exec(name: string, command?: string[], { quiet = false } = {}): Promise<number | null> {
    const { metadata, spec } = this.template;
    const container = [...(spec.initContainers ?? []), ...spec.containers].find((candidate) => candidate.name === name);
    const fields = { name: basename(this.dir).toLowerCase(), ...metadata, serviceAccountName: spec.serviceAccountName };
    const own = await containerEnv(this.api, this.namespace, container, fields);
    const [program, ...args] = (command ?? [...container.command, ...(container.args ?? [])]).map((word: string) =>
      this.localPaths(container, expand(word, own)),
    );
    const server = serverOfImage(container.image);
    const { hostname, port } = new URL(this.api.access.server);
    const env = {
      PATH: server ? pathOf(server) : process.env.PATH,
      KUBERNETES_SERVICE_HOST: hostname,
      KUBERNETES_SERVICE_PORT: port,
      SERVICE_ACCOUNT_DIR: join(this.dir, 'account'),
      ...Object.fromEntries(Object.entries(own).map(([key, value]) => [key, this.localPaths(container, value)])),
      ...this.options.env,
    };
    const output = openSync(join(this.dir, 'log'), 'a');
    const [file, ...words] = program === 'node' ? [process.execPath] : [...this.asUser(), program];
    const child = spawn(file, [...words, ...args], {
      env,
      cwd: this.dir,
      stdio: quiet ? 'ignore' : ['ignore', output, output],
      detached: true,
      ...(program !== 'node' && this.user()),
    });
    closeSync(output);
    const exit = once(child, 'exit').then(([code]) => code).finally(() => {
      this.running.delete(child);
      endGroup(child);
    });
    this.running.set(child, exit);
    if (command === undefined) {
      this.containers.add(child);
    }
    return exit;
  }

  /** The variables that a container gets. */
  async variablesOf(name: string): Promise<Record<string, string>> {
    const container = this.template.spec.containers.find((candidate) => candidate.name === name);
    const own = await containerEnv(this.api, this.namespace, container, this.template.metadata);
    return Object.fromEntries(Object.entries(own).map(([key, value]) => [key, this.localPaths(container, value)]));
  }

  /** Signals every process of its containers, and waits for the containers' end. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    await Promise.all([...this.running].map(([child, exit]) => {
      endGroup(child, signal);
      return exit;
    }));
  }

  /** Signals only the first process of each container, as the kubelet does. */
  signal(signal: NodeJS.Signals): void {
    this.containers.forEach((child) => child.kill(signal));
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Brings the files of its Secrets up to date, each in one step, as the kubelet does. */
  async refreshSecrets(): Promise<void> {
    for (const volume of (this.template.spec.volumes ?? []).filter(({ secret }) => secret)) {
      for (const [file, text] of Object.entries(await this.filesOf(volume))) {
        const path = join(this.folderOf(volume.name), file);
        writeFileSync(`${path}.new`, text);
        renameSync(`${path}.new`, path);
      }
    }
  }

  /** The folder that stands for a volume. */
  folderOf(volume: string): string {
    return this.options.volumes?.[volume] ?? join(this.dir, 'volumes', volume);
  }

  private ids(): { runAsUser?: number; runAsGroup?: number } {
    const security = this.template.spec.securityContext ?? {};
    return security.runAsNonRoot && security.runAsUser === undefined ? ASSIGNED_USER : security;
  }

  private user(): { uid?: number; gid?: number } {
    const { runAsUser, runAsGroup } = this.ids();
    return IS_ROOT && !ONLY_ROOT ? { uid: runAsUser, gid: runAsGroup } : {};
  }

  private asUser(): string[] {
    const { runAsUser } = this.ids();
    return ONLY_ROOT && runAsUser !== undefined ? ['unshare', `--map-user=${runAsUser}`] : [];
  }

  private localPaths(container: any, text: string): string {
    const mounts: { name: string; mountPath: string }[] = container.volumeMounts ?? [];
    // The longest mount that a path starts with holds it.
    return text.replace(/(?<![\w./-])\/[\w./-]+/g, (path) => {
      const [mount] = mounts
        .filter(({ mountPath }) => `${path}/`.startsWith(`${mountPath}/`))
        .sort((one, other) => other.mountPath.length - one.mountPath.length);
      return mount ? this.folderOf(mount.name) + path.slice(mount.mountPath.length) : path;
    });
  }

  private async mount(): Promise<void> {
    const { serviceAccountName = 'default', automountServiceAccountToken, volumes = [] } = this.template.spec;
    if (automountServiceAccountToken !== false) {
      const { ca, token } = await this.api.accessOf(this.namespace, serviceAccountName);
      writeFiles(join(this.dir, 'account'), { token, 'ca.crt': ca, namespace: this.namespace });
    }
    for (const volume of volumes) {
      writeFiles(this.folderOf(volume.name), await this.filesOf(volume));
      const { uid, gid } = this.user();
      if (uid !== undefined) {
        chownSync(this.folderOf(volume.name), uid, gid ?? uid);
      }
    }
  }

  private async filesOf({ name, configMap, secret, emptyDir, downwardAPI }: any): Promise<Record<string, string>> {
    if (emptyDir || this.options.volumes?.[name]) {
      return {};
    }
    if (downwardAPI) {
      return Object.fromEntries(downwardAPI.items.map(({ path, fieldRef }) => {
        const entries = Object.entries(this.template.metadata[fieldRef.fieldPath.replace('metadata.', '')]);
        return [path, entries.map(([key, value]) => `${key}=${JSON.stringify(value)}`).join('\n')];
      }));
    }
    if (!configMap && !secret) {
      throw new Error(`the stand-in for the kubelet has no folder for the volume ${name}`);
    }
    const data: Record<string, string> = configMap
      ? (await this.api.get(ref('v1', 'ConfigMap', configMap.name, this.namespace))).data
      : await this.api.secret(this.namespace, secret.secretName);
    const { items, optional } = configMap ?? secret;
    const missing = items?.find(({ key }) => !(key in data));
    if (missing && !optional) {
      throw new Error(`the volume ${name} references the non-existent key ${missing.key}`);
    }
    return items ? Object.fromEntries(items.filter(({ key }) => key in data).map(({ key, path }) => [path, data[key]])) : data;
  }
}

/** A container's other processes end with its first. */
function endGroup({ pid }: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): void {
  try {
    process.kill(-pid!, signal);
  } catch {
    // None was left.
  }
}

function writeFiles(folder: string, files: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}
