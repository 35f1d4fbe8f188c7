import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Yaml } from 'cdk8s';
import { parseAllDocuments } from 'yaml';
import { upstream } from './upstream';
import { answers, condition, ControlPlane, eventually, freePort, KubeObject, Program } from '../../support';

const NAMESPACE = 'crossplane-system';
const PAUSED = { 'crossplane.io/paused': 'true' };

/** Crossplane's core and RBAC manager under the ServiceAccounts and roles of its chart, and function-go-templating. */
export class Crossplane {
  static async start(plane: ControlPlane): Promise<Crossplane> {
    const crds = upstream('crossplane-source', 'cluster/crds');
    await plane.api.installCrds(readdirSync(crds).flatMap((file) => Yaml.load(join(crds, file))));
    await plane.api.createNamespace(NAMESPACE);
    await plane.api.applyAll(chartRights());

    const crossplane = new Crossplane(plane, `127.0.0.1:${await freePort()}`, await freePort());
    await crossplane.startPrograms();
    return crossplane;
  }

  private core!: Program;
  private function!: Program;

  private constructor(
    private readonly plane: ControlPlane,
    private readonly functionAddress: string,
    private readonly healthPort: number,
  ) {}

  /** Applies a platform's manifests, and waits until its claims are served. */
  async install(manifests: KubeObject[]): Promise<void> {
    for (const manifest of manifests) {
      await (manifest.kind === 'Function' ? this.installFunction(manifest) : this.plane.api.apply(manifest));
    }
    for (const definition of manifests.filter(({ kind }) => kind === 'CompositeResourceDefinition')) {
      await eventually(async () => {
        const live = await this.plane.api.get(definition);
        if (condition(live, definition.spec.claimNames ? 'Offered' : 'Established')?.status !== 'True') {
          const warnings = (await this.plane.api.list('v1', 'Event')).filter(({ type }) => type === 'Warning');
          throw new Error(
            [`${definition.metadata.name} is not served`, ...warnings.map(({ message }) => message)].join('\n'),
          );
        }
      });
    }
  }

  async restartCore(): Promise<void> {
    await this.core.stop();
    await this.core.start(answers(`http://127.0.0.1:${this.healthPort}/readyz`));
  }

  async restartFunction(): Promise<void> {
    await this.function.stop();
    await this.function.start();
  }

  /** Does the package manager's work by hand, paused so that nothing is pulled: the function already runs here. */
  private async installFunction(manifest: KubeObject): Promise<void> {
    const { apiVersion, metadata, spec } = manifest;
    await this.plane.api.apply({
      ...manifest,
      metadata: { ...metadata, annotations: { ...metadata.annotations, ...PAUSED } },
    });
    const revision = await this.plane.api.apply({
      apiVersion,
      kind: 'FunctionRevision',
      metadata: { name: metadata.name, annotations: PAUSED, labels: { 'pkg.crossplane.io/package': metadata.name } },
      spec: { desiredState: 'Active', image: spec.package, revision: 1 },
    });
    await this.plane.api.patchStatus(revision, { endpoint: this.functionAddress, capabilities: ['composition'] });
  }

  private async startPrograms(): Promise<void> {
    const { plane } = this;
    const certificates = selfSigned(plane.dir);
    const kubeconfigOf = async (account: string) =>
      plane.writeKubeconfig(account, await plane.api.accessOf(NAMESPACE, account));

    // It must have port 8080 before the function, which wants that too but does without.
    const rbacManager = plane.program('rbac-manager', upstream('crossplane'), ['rbac', 'start'], {
      KUBECONFIG: await kubeconfigOf('rbac-manager'),
    });
    await rbacManager.start(answers('http://127.0.0.1:8080/metrics'));

    this.function = plane.program('function', upstream('function-go-templating'), [`--address=${this.functionAddress}`], {
      TLS_SERVER_CERTS_DIR: certificates,
    });
    const flags = [
      '--enable-webhooks=false',
      '--package-runtime=External',
      // The stand-ins do in seconds what takes a cloud minutes. At its default rate, Crossplane would throttle such a claim.
      '--circuit-breaker-refill-rate=20',
      `--xpkg-cache-dir=${mkdtempSync(join(plane.dir, 'packages-'))}`,
      `--metrics-port=${await freePort()}`,
      `--health-probe-port=${this.healthPort}`,
    ];
    this.core = plane.program('crossplane', upstream('crossplane'), ['core', 'start', ...flags], {
      KUBECONFIG: await kubeconfigOf('crossplane'),
      TLS_CLIENT_CERTS_DIR: certificates,
    });
    await this.restartFunction();
    await this.restartCore();
  }
}

/** The ServiceAccounts, roles and bindings that Crossplane's own chart installs. */
function chartRights(): KubeObject[] {
  const chart = upstream('crossplane-source', 'cluster/charts/crossplane');
  const rendered = execFileSync('helm', ['template', 'crossplane', chart, `--namespace=${NAMESPACE}`], { encoding: 'utf8' });
  const objects = parseAllDocuments(rendered).map((document) => document.toJS());
  return objects.filter((object) => ['ServiceAccount', 'ClusterRole', 'ClusterRoleBinding'].includes(object?.kind));
}

/** A folder with one certificate that serves as authority, server and client: the core always dials with mutual TLS. */
function selfSigned(parent: string): string {
  const dir = mkdtempSync(join(parent, 'tls-'));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=function -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', 'tls.key', '-out', 'tls.crt'], { cwd: dir, stdio: 'pipe' });
  copyFileSync(join(dir, 'tls.crt'), join(dir, 'ca.crt'));
  return dir;
}
