import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { AWS, GCP, UpjetCloud, UpjetKind } from './kinds';
import { Plan, Plugin, State } from './plugin';
import { mapValues, Shape, toTerraform } from './translate';
import { requireLoopbackOnly } from '../../controllers/support/upstream';
import { KubeObject } from '../kube-api';
import { Program } from '../program';
import { toolsFolder } from '../server-programs';

export const EXTERNAL_NAME = 'crossplane.io/external-name';

/** The project of a managed resource that names none. */
export const DEFAULT_PROJECT = 'shop-prod';

/** Makes a program that is not yet started, as `ControlPlane.program` does. */
export interface Host {
  program(name: string, command: string, args: string[], env?: Record<string, string>): Program;
}

/** A managed resource with the values of its references and Secrets in place. */
export interface Resolved {
  readonly object: KubeObject;
  readonly forProvider: object;
}

export interface Change extends Plan {
  readonly config: State;
  /** The arguments that differ. With none, the resource is up to date. */
  readonly changed: string[];
}

const QUIET = { TF_LOG_SDK: 'off', TF_LOG_PROVIDER_AWS: 'off', TF_LOG_PROVIDER_GOOGLE: 'off', GOGC: '200' };

const GOOGLE_SERVICES = {
  sql: 'sqladmin.googleapis.com/sql/v1beta4',
  compute: 'compute.googleapis.com/compute/v1',
  service_networking: 'servicenetworking.googleapis.com/v1',
  monitoring: 'monitoring.googleapis.com',
  resource_manager: 'cloudresourcemanager.googleapis.com/v1',
};

const SETUPS = {
  aws: (endpoint: string) => ({
    cloud: AWS,
    program: 'aws',
    // In the replay mode of its own tests, the provider polls without its pauses, which come to 80 s for each write.
    env: { AWS_EC2_METADATA_DISABLED: 'true', AWS_ENDPOINT_URL: endpoint, VCR_MODE: 'REPLAY_ONLY', VCR_PATH: 'unused' },
    config: () => ({
      region: 'us-east-1',
      access_key: 'testing',
      secret_key: 'testing',
      max_retries: 1,
      skip_credentials_validation: true,
      skip_metadata_api_check: true,
      skip_requesting_account_id: true,
    }),
  }),
  gcp: (endpoint: string) => ({
    cloud: GCP,
    program: 'google',
    env: { GCE_METADATA_HOST: new URL(endpoint).host },
    config: ({ fields }: Shape) => ({
      project: DEFAULT_PROJECT,
      access_token: 'testing',
      poll_interval: '100ms',
      // In Google's own universe the provider asks a fixed address who it is, whatever the endpoints are.
      universe_domain: 'localhost',
      ...Object.fromEntries(Object.keys(fields!).filter((name) => name.endsWith('_custom_endpoint')).map((name) => [
        name,
        `${endpoint}/${GOOGLE_SERVICES[name.replace('_custom_endpoint', '')] ?? 'unused/v1'}/`,
      ])),
    }),
  }),
};

export type CloudName = keyof typeof SETUPS;

export const kindName = ({ apiVersion, kind }: KubeObject) => `${apiVersion.split('.')[0]} ${kind}`;

export const isManaged = ({ apiVersion, spec }: KubeObject) => apiVersion.includes('.m.upbound.io/') && !!spec?.forProvider;

const isUnset = (value: unknown) => value === null || value === undefined || (Array.isArray(value) && value.length === 0);
const isNested = (value: unknown) => Array.isArray(value) || Object.getPrototypeOf(value ?? 0) === Object.prototype;

/** Terraform's SDK does not tell null from an empty text, list or map. */
function withoutEmpty(value: any): unknown {
  if (!isNested(value)) {
    return value === '' ? null : value;
  }
  const entries = Object.entries(mapValues(value, withoutEmpty)).filter(([, each]) => each !== null);
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}

/** Fills in what only `initProvider` states, and returns its paths. A list that `forProvider` has gains no items. */
function mergeInit(config: any, init: any, path: string[] = []): string[][] {
  return Object.keys(init).filter((key) => !isUnset(init[key]) && (key in config || !Array.isArray(config))).flatMap((key) => {
    if (isUnset(config[key])) {
      config[key] = init[key];
      return [[...path, key]];
    }
    return isNested(init[key]) ? mergeInit(config[key], init[key], [...path, key]) : [];
  });
}

function copyPath(from: any, to: any, [key, ...rest]: string[]): void {
  if (rest.length === 0) {
    to[key] = from?.[key] ?? null;
  } else if (to[key]) {
    copyPath(from?.[key], to[key], rest);
  }
}

/**
 * A Terraform provider, asked about managed resources as upjet asks it. It needs no API server.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/external_tfpluginsdk.go
 */
export class Provider {
  /**
   * @param endpoint the stand-in for the cloud. A call to Google's `https://HOST/PATH` goes to `ENDPOINT/HOST/PATH`.
   */
  static async start(host: Host, name: CloudName, endpoint: string): Promise<Provider> {
    requireLoopbackOnly();
    const { cloud, program, env, config } = SETUPS[name](endpoint);
    const command = join(toolsFolder(), 'providers', program);
    const process = host.program(`terraform-provider-${program}`, command, ['-debug'], { ...QUIET, ...env });
    return new Provider(cloud, await Plugin.start(process, config));
  }

  private constructor(
    readonly cloud: UpjetCloud,
    readonly plugin: Plugin,
  ) {}

  kindOf(object: KubeObject): UpjetKind {
    const kind = this.cloud.kinds[kindName(object)];
    if (!kind) {
      throw new Error(`add ${kindName(object)} to test/support/upjet/kinds.ts`);
    }
    return kind;
  }

  /** Terraform's arguments for some of an object's fields, with its external name. */
  argumentsOf(object: KubeObject, fields: object): State {
    const { type, nameArgument } = this.kindOf(object);
    const name = nameArgument && { [nameArgument]: object.metadata.annotations?.[EXTERNAL_NAME] ?? object.metadata.name };
    return { ...toTerraform(fields, this.plugin.shapeOf(type)), ...name };
  }

  /** Terraform's configuration, and the paths in it that count only at creation. */
  configOf({ object, forProvider }: Resolved): { config: State; initOnly: string[][] } {
    const config = this.argumentsOf(object, forProvider);
    return { config, initOnly: mergeInit(config, this.argumentsOf(object, object.spec.initProvider ?? {})) };
  }

  /** What upjet would change. `prior` is null for a resource that does not exist. */
  async plan(resolved: Resolved, prior: State | null): Promise<Change> {
    const { type, framework, dropped } = this.kindOf(resolved.object);
    const { config, initOnly } = this.configOf(resolved);
    const fields = this.plugin.shapeOf(type).fields!;
    const withComputed = () => mapValues(config, (value, name) => value ?? (fields[name].computed ? prior![name] : null));
    const plan = await this.plugin.plan(type, prior, config, framework && prior ? withComputed() : config);
    const planned = plan.planned!;
    const ignored = prior ? [...initOnly, ...(dropped?.(prior, planned) ?? []).map((name) => [name])] : [];
    ignored.forEach((path) => copyPath(prior, planned, path));
    const prefixes = ['id', ...ignored.map((path) => path.filter((step) => !/^\d+$/.test(step)).join('.'))];
    return {
      ...plan,
      config,
      replace: prior ? plan.replace.filter((path) => !prefixes.some((prefix) => `${path}.`.startsWith(`${prefix}.`))) : [],
      changed: Object.keys(planned)
        .filter((name) => !isDeepStrictEqual(withoutEmpty(planned[name]), withoutEmpty(prior?.[name] ?? null))),
    };
  }
}
