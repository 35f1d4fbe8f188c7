/**
 * Lets a pod run on a node that has a taint.
 *
 * @see https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/
 */
export interface JobToleration {
  /**
   * The taint's key.
   *
   * @default - every key; `operator` must then be `Exists`
   */
  readonly key?: string;

  /**
   * `Equal` or `Exists`.
   *
   * @default 'Equal'
   */
  readonly operator?: string;

  /**
   * The taint's value, for `Equal`.
   *
   * @default - empty
   */
  readonly value?: string;

  /**
   * `NoSchedule`, `PreferNoSchedule` or `NoExecute`.
   *
   * @default - every effect
   */
  readonly effect?: string;

  /**
   * How long the pod stays once a `NoExecute` taint appears.
   *
   * @default - for ever
   */
  readonly tolerationSeconds?: number;
}

/**
 * A container's requests and limits, as Kubernetes writes them: `{ cpu: '100m', memory: '128Mi' }`.
 *
 * A value that you leave out keeps its default. If that would put a request above its limit, the default follows your value.
 */
export interface JobResources {
  /**
   * The `cpu`, `memory` and `ephemeral-storage` that the container is sure to get.
   *
   * @default { cpu: '50m', memory: '64Mi' }
   */
  readonly requests?: { [resource: string]: string };

  /**
   * The most that it may use.
   *
   * @default { cpu: '200m', memory: '128Mi' }
   */
  readonly limits?: { [resource: string]: string };
}

/** Pod settings, such as tolerations and resources, for every pod that this library runs for a database. */
export interface JobOptions {
  /**
   * The names of the Secrets with which to pull the images.
   *
   * @default - none
   */
  readonly imagePullSecrets?: string[];

  /**
   * The taints that the pods tolerate.
   *
   * @default - none
   */
  readonly tolerations?: JobToleration[];

  /**
   * The labels that a node must have.
   *
   * @default - any node
   */
  readonly nodeSelector?: { [label: string]: string };

  /**
   * More labels for the pods, such as one that a NetworkPolicy selects.
   *
   * @default - the database's name, and `sidecar.istio.io/inject: "false"`
   */
  readonly labels?: { [key: string]: string };

  /**
   * More annotations for the pods.
   *
   * @default - `linkerd.io/inject: disabled`
   */
  readonly annotations?: { [key: string]: string };

  /**
   * The pods' PriorityClass.
   *
   * @default - the cluster's default
   */
  readonly priorityClassName?: string;

  /**
   * The requests and limits of each container of a Job.
   *
   * @default - requests of 50m and 64Mi, and limits of 200m and 128Mi; a copy may use 2 CPUs and 1 GiB
   */
  readonly resources?: JobResources;

  /**
   * Whether to add the NetworkPolicies that the pods need under default-deny: egress to the API server, the
   * database and DNS, and on `Cloud.local` ingress to the server. The pods can then reach nothing else.
   *
   * @default false
   */
  readonly networkPolicy?: boolean;

  /**
   * Whether the cluster assigns each pod its user id, as OpenShift does. The library's pods, and the containers that
   * `bindTo` adds, then set no `runAsUser`, `runAsGroup` or `fsGroup`. On a cluster that assigns none, they do not start.
   *
   * @default false
   */
  readonly assignedUser?: boolean;
}
