import { Duration } from 'cdk8s';
import { IrsaOptions } from './aws';
import { ClaimRuntime } from './claims';
import { Cloud } from './cloud';

/** The tool that installs the controllers' Helm charts. */
export enum Installer {
  /** An Application for each chart, and sync waves on everything. */
  ARGO_CD = 'argo-cd',
  /** A HelmRelease and its source for each chart. */
  FLUX = 'flux',
  /** No object for a chart: install it with `helmScript()` or `terraformModule()`. */
  HELM = 'helm',
}

/** A stage of an installation. Each stage needs the CRDs that the previous one installs. */
export enum InstallStage {
  /** The Helm charts of ACK or of Crossplane itself. */
  CHARTS = 'charts',
  /** Crossplane's providers, and the policy that activates their kinds. */
  PROVIDERS = 'providers',
  /** Crossplane's provider configuration, or Config Connector's mode and contexts. */
  CONFIGURATION = 'configuration',
}

/** Props of `Controllers`. */
export interface ControllersProps {
  /** The cloud whose controller to install. On Google Cloud it needs a `project`. */
  readonly cloud: Cloud;

  /** The tool that installs the Helm charts. */
  readonly installer: Installer;

  /**
   * The namespaces that will hold databases. They are not created.
   *
   * Config Connector needs them, and so does Crossplane with a namespaced provider configuration.
   *
   * @default - none: the other controllers serve every namespace
   */
  readonly namespaces?: string[];

  /**
   * Whether to install what `WorkloadIdentity` needs too. Give `bootstrap` its `--workload-identity` flag.
   *
   * @default false
   */
  readonly workloadIdentity?: boolean;

  /**
   * Whether to install what `addAlarms` needs too. Give `bootstrap` its `--alarms` flag.
   *
   * @default false
   */
  readonly alarms?: boolean;

  /**
   * Whether to install what `addSnapshot` needs too, on AWS. Give `bootstrap` its `--snapshots` flag.
   *
   * @default false
   */
  readonly snapshots?: boolean;

  /**
   * Whether to install what `aws.backupCopy` needs too, for Crossplane on AWS. Give `bootstrap` its `--backup-copies` flag.
   *
   * @default false
   */
  readonly backupCopies?: boolean;

  /**
   * Whether to install Crossplane or kro beside ACK or Config Connector, for a `DatabasePlatform` and its claims.
   *
   * @default false
   */
  readonly claims?: boolean;

  /**
   * What `claims` installs: the `runtime` of your `DatabasePlatform`.
   *
   * @default ClaimRuntime.CROSSPLANE
   */
  readonly claimRuntime?: ClaimRuntime;

  /**
   * Whether to add the admission policies that refuse to delete a retained database, and to edit a field that cannot change.
   *
   * They are installed with the first stage. A `DatabaseGuardrails` in the same chart replaces them.
   *
   * @default true
   */
  readonly guardrails?: boolean;

  /**
   * Gives AWS controllers their roles through IRSA.
   *
   * @default - Pod Identity, which needs nothing in the manifests
   */
  readonly irsa?: IrsaOptions;

  /**
   * How often a controller compares each resource with the cloud: from a minute to a day.
   *
   * Config Connector has no such setting, and checks about every ten minutes.
   *
   * @default Duration.minutes(5)
   */
  readonly driftCheckInterval?: Duration;

  /**
   * The stages to emit. With Flux or Terraform, each stage of Crossplane needs a chart of its own.
   *
   * @default - all of them
   */
  readonly stages?: InstallStage[];

  /**
   * Other versions than the pinned ones, by release (`ack-rds`, `crossplane`) or provider family (`provider-aws`).
   *
   * @default - the pinned versions, which move with this library's releases
   */
  readonly versions?: { [name: string]: string };

  /**
   * Helm values to merge over the library's, by release. Maps are merged, and any other value replaces the library's.
   *
   * @default - none
   */
  readonly values?: { [release: string]: { [key: string]: unknown } };

  /**
   * The namespace of the Applications or HelmReleases. The controllers themselves run in other namespaces.
   *
   * @default - `argocd` or `flux-system`
   */
  readonly installerNamespace?: string;

  /**
   * The Applications' project, which must admit the charts' repositories and cluster-scoped objects.
   *
   * @default "default"
   */
  readonly argoCdProject?: string;
}

/** A Helm chart as it is to be installed. */
export interface ControllerRelease {
  /** The release's name, such as `ack-rds`. */
  readonly name: string;

  /** The namespace that the controller runs in. */
  readonly namespace: string;

  /** The chart's repository: an `oci://` or `https://` address. */
  readonly repository: string;

  /** The chart's name in that repository. */
  readonly chart: string;

  /** The chart's version. */
  readonly version: string;

  /** The values that differ from the chart's own. */
  readonly values: { [key: string]: unknown };
}
