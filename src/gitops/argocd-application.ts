import { Construct } from 'constructs';
import { emitObject, planOrThrow } from '../util/constructs';
import { Fields, Format, Keys } from '../util/fields';
import { Manifest, SYNC_WAVE } from '../util/manifest';
import { NAMESPACE, OBJECT_NAME, readNamespacedName, REPOSITORY_PATH, WORD } from '../util/names';

/** Props of `ArgoCdApplication`. */
export interface ArgoCdApplicationProps {
  /** The Git repository that holds the synthesized manifests. */
  readonly repoUrl: string;

  /** Their folder in the repository, such as `dist/shop`. Argo CD does not read its subfolders. */
  readonly path: string;

  /**
   * The branch, tag or commit to follow.
   *
   * @default "HEAD"
   */
  readonly revision?: string;

  /**
   * The Application's name.
   *
   * @default - the construct's id as a DNS label
   */
  readonly name?: string;

  /**
   * The namespace in which Argo CD looks for Applications.
   *
   * @default "argocd"
   */
  readonly namespace?: string;

  /**
   * The Argo CD project.
   *
   * @default "default"
   */
  readonly project?: string;

  /**
   * The name under which Argo CD knows the cluster to deploy to.
   *
   * @default - the cluster that Argo CD runs in
   */
  readonly destinationCluster?: string;

  /**
   * The namespace of manifests that name none. Argo CD creates it, and never deletes it.
   *
   * @default - every manifest names its own
   */
  readonly destinationNamespace?: string;

  /**
   * Its sync wave within a parent Application. Waves wait only under `ArgoCd.settings({ appOfApps: true })`.
   *
   * @default 0
   */
  readonly wave?: number;

  /**
   * Whether Argo CD syncs, prunes and undoes drift by itself.
   *
   * @default true
   */
  readonly automated?: boolean;

  /**
   * Whether deleting or renaming the Application deletes what it deployed. Retained objects stay either way.
   *
   * @default false
   */
  readonly cascade?: boolean;

  /**
   * Whether a failed sync is retried with the newest revision, so that a pushed fix is taken at once. Needs Argo CD 3.2.
   *
   * It matters with sync waves: there a database that has failed fails the sync.
   *
   * @default - a failed sync is retried with its own revision, for about half an hour
   */
  readonly retryRefresh?: boolean;
}

const KEYS: Keys<ArgoCdApplicationProps> = {
  repoUrl: true,
  path: true,
  revision: true,
  name: true,
  namespace: true,
  project: true,
  destinationCluster: true,
  destinationNamespace: true,
  wave: true,
  automated: true,
  cascade: true,
  retryRefresh: true,
};

const REPO_URL: Format = {
  pattern: /^([a-z+]+:\/\/|[\w.-]+@[\w.-]+:)\S+$/,
  fix: 'use a Git address, such as "https://example.com/team/deploy.git" or "git@example.com:team/deploy.git"',
};

/** A user and password, or a token in the user's place. */
const URL_WITH_CREDENTIALS = /^\s*https?:\/\/[^/]*@|:\/\/[^/]*:[^/]*@/i;

const IN_CLUSTER = 'https://kubernetes.default.svc';

export interface ApplicationOptions {
  readonly name: string;
  readonly namespace?: string;
  readonly project?: string;
  /** In Argo CD's own shape. */
  readonly source: object;
  /** With neither `name` nor `server`, it is the cluster that Argo CD runs in. */
  readonly destination: { readonly name?: string; readonly server?: string; readonly namespace?: string };
  readonly wave?: number;
  readonly automated?: boolean;
  readonly cascade?: boolean;
  readonly retryRefresh?: boolean;
  readonly syncOptions?: readonly string[];
}

/** An Application with the sync options that databases and their controllers need. */
export function applicationManifest(options: ApplicationOptions): Manifest {
  const { destination, wave } = options;
  const server = destination.name ? undefined : destination.server ?? IN_CLUSTER;
  const metadata = {
    name: options.name,
    namespace: options.namespace ?? 'argocd',
    annotations: wave === undefined ? undefined : { [SYNC_WAVE]: String(wave) },
    finalizers: options.cascade ? ['resources-finalizer.argocd.argoproj.io'] : undefined,
  };
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata,
    spec: {
      project: options.project ?? 'default',
      source: options.source,
      destination: { ...destination, server },
      syncPolicy: {
        // ACK writes AWS's answer over declared fields, and only self-healing puts them back.
        automated: options.automated === false ? undefined : { prune: true, selfHeal: true },
        syncOptions: [
          'ServerSideApply=true',
          'SkipDryRunOnMissingResource=true',
          ...(destination.namespace ? ['CreateNamespace=true'] : []),
          ...(options.syncOptions ?? []),
        ],
        // About half an hour in all: long enough for a controller's CRDs to arrive.
        retry: { limit: 12, backoff: { duration: '15s', factor: 2, maxDuration: '3m' }, refresh: options.retryRefresh },
      },
    },
  };
}

function readRepoUrl(fields: Fields<ArgoCdApplicationProps>): string | undefined {
  if (URL_WITH_CREDENTIALS.test(String(fields.raw('repoUrl')))) {
    fields.problems.describe(
      'repoUrl',
      'an address with credentials',
      'remove the credentials, and give Argo CD a repository Secret',
    );
    return undefined;
  }
  return fields.requiredString('repoUrl', REPO_URL);
}

function readOptions(fields: Fields<ArgoCdApplicationProps>, id: string): ApplicationOptions {
  return {
    ...readNamespacedName(fields, { id }),
    project: fields.string('project', OBJECT_NAME),
    source: {
      repoURL: readRepoUrl(fields),
      path: fields.requiredString('path', REPOSITORY_PATH),
      targetRevision: fields.string('revision', WORD) ?? 'HEAD',
    },
    destination: {
      name: fields.string('destinationCluster', WORD),
      namespace: fields.string('destinationNamespace', NAMESPACE),
    },
    wave: fields.integer('wave', -1000, 1000),
    automated: fields.boolean('automated'),
    cascade: fields.boolean('cascade'),
    retryRefresh: fields.boolean('retryRefresh'),
    // Argo CD would take the fields of a Secret that was restored with `kubectl apply` for its own, and erase the password.
    // While that Secret has kubectl's last-applied annotation it does so all the same, which the runbook warns of.
    // @see https://github.com/argoproj/argo-cd/blob/v3.5.1/gitops-engine/pkg/sync/sync_context.go
    syncOptions: ['ClientSideApplyMigration=false'],
  };
}

/**
 * An Argo CD Application that deploys one folder of synthesized manifests.
 *
 * @example
 * new ArgoCdApplication(chart, 'shop', { repoUrl: 'https://git.example.com/team/deploy.git', path: 'dist/shop' });
 */
export class ArgoCdApplication extends Construct {
  /** The Application's name. */
  public readonly name: string;

  constructor(scope: Construct, id: string, props: ArgoCdApplicationProps) {
    super(scope, id);
    const manifest = planOrThrow(
      this,
      ArgoCdApplication,
      (problems) => applicationManifest(readOptions(new Fields(props, KEYS, problems), id)),
    );
    this.name = emitObject(this, 'Resource', manifest).name;
  }
}
