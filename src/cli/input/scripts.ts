import { Described, typeOf, valuesAt } from './objects';
import { SCRIPTS_LABEL, SCRIPTS_VOLUME } from '../../jobs/scripts';
import type { WriterConfig } from '../../jobs/writer/script/config';
import { Manifest } from '../../util/manifest';
import { path } from '../../util/paths';

/** Whether the object is the ConfigMap of our Jobs' scripts. */
export function isScripts(manifest: Manifest): boolean {
  return typeOf(manifest) === '/ConfigMap' && manifest.metadata.labels?.[SCRIPTS_LABEL] !== undefined;
}

/** The ConfigMap from which one of our Jobs takes its scripts. Version 1's Job has none. */
export function scriptsNameOf({ manifest, owner }: Described): string | undefined {
  const [name] = valuesAt(manifest, path(`spec.template.spec.volumes.name=${SCRIPTS_VOLUME}.configMap.name`));
  return owner !== undefined && typeof name === 'string' ? name : undefined;
}

/** What a writer Job tells its script. Undefined for any other Job, and for one whose `CONFIG` was mangled. */
export function writerConfigOf(job: Manifest): WriterConfig | undefined {
  const [text] = valuesAt(job, path('spec.template.spec.containers.name=writer.env.name=CONFIG.value'));
  try {
    const config = JSON.parse(String(text)) as WriterConfig;
    return Array.isArray(config.objects) ? config : undefined;
  } catch {
    return undefined;
  }
}

/** The Secret's key for the address of a replica of `addReplica`, if the Job is that replica's own writer. */
export function replicaKeyOf(job: Manifest): string | undefined {
  return Object.keys(writerConfigOf(job)?.keys ?? {}).find((key) => key.endsWith('-host') && key !== 'reader-host');
}
