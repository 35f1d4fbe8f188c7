import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Yaml } from 'cdk8s';
import { Reference } from './kinds';
import { State } from './plugin';
import { Change, CloudName, DEFAULT_PROJECT, EXTERNAL_NAME, kindName, Provider, Resolved } from './provider';
import { evaluated, Pointer, readSecrets, resolveReferences, withSecrets } from './references';
import { fromTerraform, mapValues } from './translate';
import { crdPaths } from '../../../scripts/crds';
import { ControlPlane } from '../control-plane';
import { ApiError, condition, KubeApi, KubeObject, ref } from '../kube-api';

const FINALIZER = 'finalizer.managedresource.crossplane.io';
const OPERATION = 'LastAsyncOperation';
const MAX_ROUNDS = 10;
const BACKGROUND_AFTER_MS = 3000;

/** What upjet holds in memory of one object, and loses at a restart. */
interface Memory {
  state?: State | null;
  /** Why the last operation failed. */
  error?: string;
  /** A deletion has succeeded, also one that only abandons the resource. */
  isDeleted?: boolean;
  readonly running: AbortController;
}

/** What one reconciliation came to. */
export interface Outcome {
  /** Nothing was left to do: the resource is up to date, or the object is gone. */
  readonly settled: boolean;
  /** An operation succeeded, after which upjet looks again at once. */
  readonly operated?: boolean;
  /** The error, or what was done. */
  readonly text: string;
}

const SETTLED: Outcome = { settled: true, text: '' };

const allows = ({ spec }: KubeObject, action: string) => spec.managementPolicies.some((each) => [action, '*'].includes(each));
const onlyObserves = ({ spec }: KubeObject) => isDeepStrictEqual(spec.managementPolicies, ['Observe']);

function setCondition(object: KubeObject, type: string, ok: boolean, reason: string, more: object = {}): void {
  const wanted = { type, status: ok ? 'True' : 'False', reason, ...more };
  const { lastTransitionTime, ...old } = condition(object, type) ?? {};
  const time = isDeepStrictEqual(old, wanted) ? lastTransitionTime : new Date().toISOString().replace(/\.\d+/, '');
  const others = (object.status?.conditions ?? []).filter((each) => each.type !== type);
  const conditions = [...others, { ...wanted, lastTransitionTime: time }].sort((a, b) => a.type.localeCompare(b.type));
  object.status = { ...object.status, conditions };
}

function setSynced(object: KubeObject, error?: string, more: object = { observedGeneration: object.metadata.generation }): void {
  const reason = error ? 'ReconcileError' : 'ReconcileSuccess';
  setCondition(object, 'Synced', !error, reason, { ...more, ...(error && { message: error }) });
}

/**
 * Stands in for one of Crossplane's providers: the steps of upjet and of Crossplane's managed reconciler, around the real
 * Terraform provider. It watches nothing, so a test says when it looks at an object.
 *
 * @see https://github.com/crossplane/crossplane-runtime/blob/v2.2.0/pkg/reconciler/managed/reconciler.go
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/external_async_tfpluginsdk.go
 */
export class Upjet {
  /** Installs the provider's CRDs, and starts its Terraform provider against the stand-in for the cloud. */
  static async start(plane: ControlPlane, cloud: CloudName, endpoint: string): Promise<Upjet> {
    const crds = crdPaths(new RegExp(`^provider-upjet-${cloud}/\\w+\\.${cloud}\\.`)).flatMap((file) => Yaml.load(file));
    const [provider] = await Promise.all([Provider.start(plane, cloud, endpoint), plane.api.installCrds(crds)]);
    return new Upjet(plane.api, provider, crds);
  }

  private readonly kinds = new Map<string, { apiVersion: string; kind: string; schema: any }>();
  private readonly memories = new Map<string, Map<string, Memory>>();

  private constructor(
    private readonly api: KubeApi,
    readonly provider: Provider,
    crds: KubeObject[],
  ) {
    for (const { spec: { group, names: { kind }, versions } } of crds) {
      const { schema } = versions.find(({ name }) => name === 'v1beta1');
      const apiVersion = `${group}/v1beta1`;
      this.kinds.set(kindName(ref(apiVersion, kind, '')), { apiVersion, kind, schema: schema.openAPIV3Schema.properties });
    }
  }

  /** Every managed resource in a namespace. It costs a call for each kind, so give `settle` the manifests if you can. */
  async objectsIn(namespace: string): Promise<KubeObject[]> {
    const lists = [...this.kinds.values()].map(({ apiVersion, kind }) => this.api.list(apiVersion, kind, namespace));
    return (await Promise.all(lists)).flat();
  }

  /** What a restart of the provider does to one namespace: its operations stop halfway, and its states are forgotten. */
  restart(namespace: string): void {
    this.memories.get(namespace)?.forEach(({ running }) => running.abort());
    this.memories.delete(namespace);
  }

  /**
   * Reconciles the objects in the given order, round after round, until none has anything left to do or three rounds are alike.
   * An operation that lasts goes on in the background, since it may be waiting for another object's.
   *
   * @returns what is stuck, a line for each object
   */
  async settle(objects: KubeObject[]): Promise<string[]> {
    const unsettled = new Map(objects.map((object) => [object, '']));
    const running = new Map<KubeObject, Promise<void>>();
    const drive = async (object: KubeObject) => {
      let outcome = await this.reconcile(object);
      outcome = outcome.operated ? await this.reconcile(object) : outcome;
      unsettled.set(object, `${object.kind}/${object.metadata.name}: ${outcome.text.replace(/RequestID: [^,]*, /g, '')}`);
      if (outcome.settled) {
        unsettled.delete(object);
      }
      running.delete(object);
    };
    const rounds: string[][] = [];
    const isStuck = () => rounds.length >= 3 && rounds.slice(-3).every((round) => isDeepStrictEqual(round, rounds.at(-1)));
    while (unsettled.size > 0 && rounds.length < MAX_ROUNDS && !isStuck()) {
      for (const object of [...unsettled.keys()].filter((each) => !running.has(each))) {
        running.set(object, drive(object));
        await Promise.race([running.get(object), sleep(BACKGROUND_AFTER_MS, undefined, { ref: false })]);
      }
      if (running.size > 0) {
        await Promise.race([...running.values(), sleep(BACKGROUND_AFTER_MS)]);
      }
      if (running.size === 0) {
        rounds.push([...unsettled.values()]);
      }
    }
    return [...unsettled.values()];
  }

  /** One pass over one object, to the end of the operation that it starts. */
  async reconcile(manifest: KubeObject): Promise<Outcome> {
    const object = await this.api.find(manifest);
    if (!object || object.metadata.annotations?.['crossplane.io/paused'] === 'true') {
      return SETTLED;
    }
    try {
      return await this.pass(object);
    } catch (error) {
      const { message, name } = error as Error;
      if (name === 'AbortError' || (error instanceof ApiError && [404, 409].includes(error.status))) {
        return { settled: false, text: `interrupted at ${Date.now()}` };
      }
      setSynced(object, message);
      await this.writeStatus(object);
      return { settled: false, text: message };
    }
  }

  private async pass(object: KubeObject): Promise<Outcome> {
    const deleted = Boolean(object.metadata.deletionTimestamp);
    if (deleted && (!allows(object, 'Delete') || this.memoryOf(object).isDeleted)) {
      return this.release(object);
    }
    if (!deleted) {
      await this.prepare(object);
    }
    const memory = this.memoryOf(object);
    const before = structuredClone(object.status);
    const secrets = await readSecrets(object.spec.forProvider, (name, key) => this.secretValue(object, name, key));
    const resolved = { object, forProvider: withSecrets(object.spec.forProvider, mapValues(secrets, evaluated)) };
    const state = await this.observe(resolved, memory, secrets).catch((error) => {
      throw new Error(`observe failed: failed to observe the resource: ${error.message}`);
    });

    if (deleted) {
      return state ? this.operate(object, 'Delete', memory) : this.release(object);
    }
    if (!state && onlyObserves(object)) {
      throw new Error('observe failed: external resource does not exist');
    }
    const change = onlyObserves(object) ? undefined : await this.provider.plan(resolved, state).catch((error) => {
      throw new Error(`observe failed: cannot compute the instance diff: ${error.message}`);
    });
    if (!state && allows(object, 'Create')) {
      return this.operate(object, 'Create', memory, change);
    }
    if (state) {
      await this.report(object, state);
    }
    if (change?.changed.length && allows(object, 'Update')) {
      return this.operate(object, 'Update', memory, change);
    }
    memory.error = undefined;
    setCondition(object, OPERATION, true, 'Success');
    setSynced(object);
    if (!isDeepStrictEqual(before, object.status)) {
      await this.writeStatus(object);
    }
    return SETTLED;
  }

  /** Adds the finalizer, the provider's own tags and the values of references. */
  private async prepare(object: KubeObject): Promise<void> {
    const { kind, apiVersion, metadata, spec } = object;
    const forProvider = await resolveReferences(spec.forProvider, this.provider.cloud, (reference, pointer) =>
      this.lookUp(reference, { namespace: metadata.namespace, ...pointer }));
    const takesTags = this.schemaOf(object).spec.properties.forProvider.properties.tags;
    if (this.provider.cloud.addsTags && takesTags && !onlyObserves(object)) {
      forProvider.tags = {
        ...forProvider.tags,
        'crossplane-kind': `${kind.toLowerCase()}.${apiVersion.split('/')[0]}`,
        'crossplane-name': metadata.name,
        'crossplane-providerconfig': spec.providerConfigRef.name,
      };
    }
    const finalizers = [...new Set([...(metadata.finalizers ?? []), FINALIZER])];
    const annotations = { [EXTERNAL_NAME]: metadata.name, ...metadata.annotations };
    const named = this.provider.kindOf(object).nameArgument && { annotations };
    await this.update(object, { finalizers, ...named }, forProvider);
  }

  private async lookUp({ kind: name, from }: Reference, pointer: Pointer): Promise<string> {
    const { apiVersion, kind } = this.kinds.get(name)!;
    const matches = ({ metadata }: KubeObject) =>
      Object.entries(pointer.matchLabels ?? {}).every(([label, value]) => metadata.labels?.[label] === value);
    const target = pointer.name
      ? await this.api.find(ref(apiVersion, kind, pointer.name, pointer.namespace))
      : (await this.api.list(apiVersion, kind, pointer.namespace)).find(matches);
    const value = from ? target?.status?.atProvider?.[from] : target?.metadata.annotations?.[EXTERNAL_NAME];
    if (!value) {
      throw new Error(`cannot resolve references: ${kind} ${pointer.name ?? JSON.stringify(pointer.matchLabels)} is not ready`);
    }
    return value;
  }

  /** A missing Secret or key reads as an empty text. */
  private async secretValue({ metadata }: KubeObject, name: string, key: string): Promise<string> {
    const secret = await this.api.find(ref('v1', 'Secret', name, metadata.namespace));
    return Buffer.from(secret?.data?.[key] ?? '', 'base64').toString();
  }

  /** With no state in memory, upjet makes one from the status or the spec, with the Secret's text, unevaluated, as password. */
  private async observe(resolved: Resolved, memory: Memory, secrets: Record<string, string>): Promise<State | null> {
    const { object } = resolved;
    const { type, id: idOf, nameArgument } = this.provider.kindOf(object);
    let known = memory.state;
    if (!known?.id) {
      const { config } = this.provider.configOf(resolved);
      const observed = object.status?.atProvider ?? {};
      const name = nameArgument ? config[nameArgument] : (object.metadata.annotations?.[EXTERNAL_NAME] ?? '');
      const id = idOf?.(name, { ...config, project: config.project ?? DEFAULT_PROJECT }) ?? name;
      const isNew = Object.keys(observed).length === 0;
      const stored = this.provider.argumentsOf(object, { ...observed, ...secrets });
      const passwords = Object.entries(stored).filter(([, value]) => Object.values(secrets).includes(value));
      known = { ...(isNew ? { ...config, ...Object.fromEntries(passwords) } : stored), id };
    }
    return (memory.state = known.id ? await this.provider.plugin.read(type, known) : null);
  }

  /** Writes what was observed. An id that the cloud assigned is saved only with late initialization. */
  private async report(object: KubeObject, state: State): Promise<void> {
    const { nameArgument, notLateInitialized = [], connectionDetails } = this.provider.kindOf(object);
    const { spec, status } = this.schemaOf(object);
    if (allows(object, 'LateInitialize')) {
      const offered = Object.entries(state).filter(([name, value]) => value && !notLateInitialized.includes(name));
      const late = Object.entries(fromTerraform(Object.fromEntries(offered), spec.properties.forProvider))
        .filter(([name, value]) => !(name in (object.spec.initProvider ?? {})) && !isDeepStrictEqual(value, {}));
      const annotations = { ...object.metadata.annotations, ...(!nameArgument && { [EXTERNAL_NAME]: state.id }) };
      await this.update(object, { annotations }, { ...Object.fromEntries(late), ...object.spec.forProvider });
    }
    object.status = { ...object.status, atProvider: fromTerraform(state, status.properties.atProvider) };
    setCondition(object, 'Ready', true, 'Available');

    const secretName = object.spec.writeConnectionSecretToRef?.name;
    if (secretName) {
      const { apiVersion, kind, metadata: { name, namespace, uid } } = object;
      const details = Object.entries(connectionDetails?.(state) ?? {}).filter(([, value]) => typeof value === 'string');
      await this.api.apply({
        apiVersion: 'v1',
        kind: 'Secret',
        type: 'connection.crossplane.io/v1alpha1',
        metadata: { name: secretName, namespace, ownerReferences: [{ apiVersion, kind, name, uid, controller: true }] },
        data: Object.fromEntries(details.map(([key, value]) => [key, Buffer.from(value!).toString('base64')])),
      }, { fieldManager: 'provider' });
    }
  }

  /** An operation runs in the background, so the object counts as synced from its start. A failed update keeps the old state. */
  private async operate(object: KubeObject, action: 'Create' | 'Update' | 'Delete', memory: Memory, change?: Change) {
    if (action === 'Create') {
      const annotations = { 'crossplane.io/external-create-succeeded': new Date().toISOString(), ...object.metadata.annotations };
      await this.update(object, { annotations }, object.spec.forProvider);
    }
    if (action !== 'Update') {
      setCondition(object, 'Ready', false, action === 'Create' ? 'Creating' : 'Deleting');
    }
    setSynced(object, memory.error);
    await this.writeStatus(object);

    const { type } = this.provider.kindOf(object);
    const plan = change ?? { planned: null, replace: [] };
    const { state, error } = plan.replace.length > 0
      ? { state: null, error: `refuse to update the external resource because it requires replacing it: ${plan.replace}` }
      : await this.provider.plugin.apply(type, memory.state ?? null, change?.config ?? null, plan, memory.running.signal);
    if (!error || action === 'Create') {
      memory.state = state;
    }
    memory.isDeleted = action === 'Delete' && !error;
    memory.error = error && `async ${action.toLowerCase()} failed: ${error}`;

    const latest = await this.api.get(object);
    setCondition(latest, OPERATION, !error, error ? `Async${action}Failure` : 'Success', error ? { message: memory.error } : {});
    setSynced(latest, memory.error, {});
    await this.writeStatus(latest);
    const done = action === 'Update' ? `changed ${change!.changed}` : action;
    return { settled: false, operated: !error, text: memory.error ?? done };
  }

  private async release(object: KubeObject): Promise<Outcome> {
    const finalizers = object.metadata.finalizers.filter((each) => each !== FINALIZER);
    await this.api.patch(object, { metadata: { finalizers } });
    return SETTLED;
  }

  /** Stores a change of the object, if it is one. */
  private async update(object: KubeObject, metadata: object, forProvider: object): Promise<void> {
    const wanted = [{ ...object.metadata, ...metadata }, forProvider];
    if (!isDeepStrictEqual(wanted, [object.metadata, object.spec.forProvider])) {
      const { resourceVersion } = object.metadata;
      const stored = await this.api.patch(object, { metadata: { ...metadata, resourceVersion }, spec: { forProvider } });
      Object.assign(object, { metadata: stored.metadata, spec: stored.spec });
    }
  }

  private async writeStatus(object: KubeObject): Promise<void> {
    await this.api.replaceStatus(object, object.status);
  }

  private schemaOf(object: KubeObject) {
    return this.kinds.get(kindName(object))!.schema;
  }

  private memoryOf({ metadata: { namespace, uid } }: KubeObject): Memory {
    const memories = this.memories.get(namespace!) ?? new Map<string, Memory>();
    const memory = memories.get(uid) ?? { running: new AbortController() };
    this.memories.set(namespace!, memories.set(uid, memory));
    return memory;
  }
}
