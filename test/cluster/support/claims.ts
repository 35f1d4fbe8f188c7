import { isDeepStrictEqual } from 'node:util';
import { CA, passwordRefOf, Phase, reported, ReportOptions } from './controllers';
import { render, Rendered } from './helm';
import { KubeObject } from '../../support';
import { evaluated } from '../../support/upjet/references';

export const GROUP = 'platform.example.com';

/** The Composition of an offering, among a platform's objects. */
export function compositionOf(platform: readonly KubeObject[], offering: string, legacy = false): KubeObject {
  return platform.find(
    ({ kind, metadata, spec }) =>
      kind === 'Composition' &&
      metadata.name.startsWith(`${offering}.`) &&
      spec.compositeTypeRef.kind.startsWith('X') === legacy,
  )!;
}

/** What a Composition sees of a claim: the claim itself, or the cluster-scoped composite that Crossplane makes of a v1 claim. */
export function compositeOf(claim: KubeObject): KubeObject {
  const { apiVersion, kind, metadata, spec } = claim;
  if (kind === 'CloudDatabase') {
    return claim;
  }
  const claimRef = { apiVersion, kind, name: metadata.name, namespace: metadata.namespace };
  return {
    apiVersion,
    kind: 'XCloudDatabase',
    metadata: { name: `${metadata.name.slice(0, 57)}-x7k2p` },
    spec: { ...spec, claimRef },
  };
}

let revision = 0;

/** Stands in for Crossplane on one claim: it renders, applies what comes out and deletes the rest. */
export class Reconciler {
  /** The composed objects by resource name. */
  objects: Record<string, KubeObject> = {};
  last!: Rendered;
  /** What providers have written to their connection Secrets, by the Secret's name. */
  details: Record<string, Record<string, string>> = {};
  /** Whether Crossplane's provider for Google Cloud has published the CA of each instance that has a status. */
  publishesCa = true;

  constructor(
    private readonly composition: KubeObject,
    private claim: KubeObject,
  ) {}

  /** Another that goes on from here by itself. */
  fork(): Reconciler {
    const state = { objects: { ...this.objects }, details: { ...this.details }, last: this.last };
    return Object.assign(new Reconciler(this.composition, this.claim), state);
  }

  edit(spec: object): void {
    this.claim = { ...this.claim, spec: { ...this.claim.spec, ...spec } };
  }

  /** The decoded keys of the connection Secret. */
  get secret(): Record<string, string> {
    const data = Object.entries<string>(this.objects.secret.data);
    return Object.fromEntries(data.map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]));
  }

  async reconcile(): Promise<Rendered> {
    const { objects: resources } = this;
    const published = Object.values(resources)
      .map(({ spec, status }) => status && spec?.writeConnectionSecretToRef?.name)
      .filter((name) => this.publishesCa && name?.endsWith('-server-ca'));
    const details = { ...Object.fromEntries(published.map((name) => [name, { serverCACertificateCert: CA }])), ...this.details };
    this.last = await render(this.composition, { composite: compositeOf(this.claim), resources, details });
    const applied = Object.entries(this.last.resources).map(([key, desired]) => [
      key,
      this.apply(desired, this.objects[key]),
    ]);
    this.objects = Object.fromEntries(applied);
    return this.last;
  }

  /** One round of the cloud's controllers, over all the objects or some. */
  report(phase: Phase, keys = Object.keys(this.objects), options: ReportOptions = {}): void {
    const secretVersion = this.objects.secret?.metadata.resourceVersion;
    for (const key of keys) {
      this.objects[key] = reported(this.objects[key], phase, { secretVersion, ...options });
      const [from, echo] = [passwordRefOf(this.objects[key]), this.objects[key].spec?.writeConnectionSecretToRef?.name];
      if (phase === 'ready' && from && echo && this.objects.secret) {
        this.details[echo] = { password: evaluated(this.secret[from.key] ?? '') };
      }
    }
  }

  /** Lets Crossplane and controllers that always succeed take turns, until the condition holds. */
  async advance(until: () => unknown = () => this.last.ready): Promise<void> {
    for (let round = 0; round < 12; round++) {
      await this.reconcile();
      if (until()) {
        return;
      }
      this.report('ready');
    }
    throw new Error(`the claim does not get there: ${this.last.status.message}`);
  }

  /** Keeps what the controller wrote, and counts versions as the API server does. */
  private apply(desired: KubeObject, live?: KubeObject): KubeObject {
    // Crossplane keeps an observed object's name, whatever the template says.
    expect(desired.metadata.name).toBe((live ?? desired).metadata.name);
    const changed = (field: string) => Number(!live || !isDeepStrictEqual(live[field], desired[field]));
    const metadata = {
      ...desired.metadata,
      annotations: { ...live?.metadata.annotations, ...desired.metadata.annotations },
      generation: (live?.metadata.generation ?? 0) + changed('spec'),
      resourceVersion: changed('data') ? `${++revision}` : live!.metadata.resourceVersion,
    };
    return { ...desired, metadata, status: live?.status };
  }
}
