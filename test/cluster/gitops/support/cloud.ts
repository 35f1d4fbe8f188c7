import { isCloudResource, REFUSED_PARAMETER, report } from '../../support/controllers';
import { KubeApi, KubeObject, ref } from '../../../support';

/**
 * Stands in for the controllers of the objects that exist. They do nothing while there is no password: they can create no
 * database, and take none down because its Secret is away.
 */
export async function cloudRound(api: KubeApi, namespace: string, manifests: readonly KubeObject[]): Promise<void> {
  const secret = await api.find(ref('v1', 'Secret', 'orders-connection', namespace));
  if (secret?.data?.password === undefined) {
    return;
  }
  for (const manifest of manifests.filter(isCloudResource)) {
    const live = await api.find(manifest);
    if (live) {
      const phase = JSON.stringify(live.spec).includes(REFUSED_PARAMETER) ? 'failed' : 'ready';
      await report(api, [live], phase, { secretVersion: secret.metadata.resourceVersion });
    }
  }
}
