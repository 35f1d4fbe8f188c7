import { WriterConfig } from './config';
import { Observation } from './step';
import { call } from '../../script/api';
import { PEER_LABEL, PEERS_ANNOTATION } from '../../../model/cloud/pruning';
import { annotation, textAt, valueAt } from '../../../util/paths';

/**
 * Deletes the ingress rules of peers that have left the program. False while waiting until the instance lists the same peers as
 * this Job.
 */
export async function pruneRules({ pruning }: WriterConfig, namespace: string, { objects }: Observation): Promise<boolean> {
  if (!pruning) {
    return true;
  }
  const { apiVersion, plural, owner, peers } = pruning;
  const instance = objects[pruning.object];
  if (!instance.object || textAt(instance.object, annotation(PEERS_ANNOTATION)) !== peers) {
    return false;
  }
  const collection = `/apis/${apiVersion}/namespaces/${namespace}/${plural}`;
  const rules = valueAt(await call('GET', `${collection}?labelSelector=${PEER_LABEL}`), ['items']) as unknown[];
  for (const rule of rules.filter((each) => textAt(each, owner) === instance.name)) {
    const [name, peer] = [['name'], ['labels', PEER_LABEL]].map((path) => textAt(rule, ['metadata', ...path]));
    if (!peers.split(',').includes(peer)) {
      await call('DELETE', `${collection}/${name}`);
      console.log(`deleted the ingress rule ${name}, whose peer was removed from the program`);
    }
  }
  return true;
}
