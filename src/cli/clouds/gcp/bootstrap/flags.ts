import { Bootstrap, CommonFlags, readCommon, readList, readOptional } from '../../../bootstrap/flags';
import { PROJECT } from '../../../../clouds/gcp/location';
import { checkString, Format } from '../../../../util/fields';
import { NAMESPACE } from '../../../../util/names';
import { Problems } from '../../../../util/problems';

export interface GcpFlags extends CommonFlags {
  readonly project?: string;
  readonly clusterProject?: string;
  readonly namespace?: readonly string[];
  readonly hostProject?: readonly string[];
  readonly encryptionKey?: readonly string[];
}

export interface GcpBootstrap extends Bootstrap {
  readonly backend: 'kcc' | 'crossplane-gcp';
  readonly project: string;
  readonly clusterProject: string;
  readonly namespaces: readonly string[];
  /** The host projects of Shared VPCs. */
  readonly hostProjects: readonly string[];
  readonly encryptionKeys: readonly string[];
}

const GCS_BUCKET: Format = {
  pattern: /^[a-z0-9][a-z0-9._-]{1,220}[a-z0-9]$/,
  fix: 'use a bucket\'s whole name, without gs://',
};

const KMS_KEY: Format = {
  pattern: /^projects\/[a-z0-9.:-]+\/locations\/[a-z]+-[a-z]+\d+\/keyRings\/[\w-]{1,63}\/cryptoKeys\/[\w-]{1,63}$/,
  fix: 'use a regional key\'s whole name: "projects/<project>/locations/<region>/keyRings/<ring>/cryptoKeys/<key>"',
};

export function readGcpFlags(flags: GcpFlags, problems: Problems): GcpBootstrap {
  const backend = flags.controller === 'crossplane' ? 'crossplane-gcp' : 'kcc';
  const project = checkString(problems, '--project', flags.project, PROJECT) ?? 'unknown';
  const namespaces = readList(problems, '--namespace', flags.namespace, NAMESPACE);
  if (backend === 'kcc' && namespaces.length === 0) {
    problems.add('--namespace', undefined, 'name each namespace that will hold databases, such as --namespace shop');
  }
  if (backend === 'crossplane-gcp' && namespaces.length > 0) {
    problems.add('--namespace', namespaces, 'Crossplane\'s providers have one identity for all namespaces; remove it');
  }
  const hostProjects = readList(problems, '--host-project', flags.hostProject, PROJECT);
  if (hostProjects.includes(project)) {
    problems.add(
      '--host-project',
      project,
      'the controllers can already use the networks of --project; remove this --host-project',
    );
  }
  const encryptionKeys = readList(problems, '--encryption-key', flags.encryptionKey, KMS_KEY);
  if (encryptionKeys.length > 0) {
    const command = `gcloud beta services identity create --service=sqladmin.googleapis.com --project=${project}`;
    problems.warn('service-agent', `Cloud SQL's service agent must exist before it gets a key; run "${command}" once`);
  }
  return {
    ...readCommon(problems, flags, GCS_BUCKET),
    backend,
    project,
    clusterProject: readOptional(problems, '--cluster-project', flags.clusterProject, PROJECT) ?? project,
    namespaces,
    hostProjects,
    encryptionKeys,
  };
}
