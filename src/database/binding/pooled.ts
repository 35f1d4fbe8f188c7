/** The option `pooler` of `bindTo`. */
import { Connectable } from './connectable';
import { specOf } from './verification';
import { poolerPeer } from '../../jobs/pooler/objects';
import { EgressRule } from '../../model/cloud/connecting';
import { BindOptions, Client } from '../../model/props/binding';
import { IPooler } from '../../model/props/pooler';
import { POOLER_CA_KEY, POOLER_HOST_KEY, POOLER_PORT, POOLER_PORT_KEY } from '../../model/secret/pooler-keys';
import { Fields } from '../../util/fields';
import { isInstance } from '../../util/slot';

/** With a read replica, a pod behind the pooler also gets the variables of a direct connection, with this prefix. */
export const DIRECT_PREFIX = 'DIRECT_';

/** Why this login cannot go through this pooler. */
function refusalOf(pooler: unknown, { user, server }: Connectable, client: Client | undefined): string | undefined {
  if (!isInstance<IPooler>(pooler, 'DatabasePooler')) {
    return 'pass what addPooler returns';
  }
  if (server) {
    return 'the pooler connects to the primary, and not to a replica; remove it';
  }
  if (!user) {
    return 'the master user cannot log in through the pooler; bind a user from addUser';
  }
  if (pooler.node.scope !== user.instance) {
    return `it is the pooler of ${pooler.node.scope?.node.path}; pass the pooler of ${user.instance.node.path}`;
  }
  if (user.replicates) {
    return 'a user with SqlPrivilege.REPLICATION needs a direct connection; remove it';
  }
  return specOf(client).migrates ? `${client} runs migrations, whose locks need a direct connection; remove it` : undefined;
}

/** The login as a pod reaches it through the pooler, if the options name one. */
export function readPooler(options: Fields<BindOptions>, target: Connectable, client?: Client): Connectable | undefined {
  if (!options.has('pooler')) {
    return undefined;
  }
  const pooler = options.raw('pooler');
  const refusal = refusalOf(pooler, target, client);
  if (refusal !== undefined) {
    return options.reject('pooler', refusal);
  }
  if (options.raw('authProxy') === true) {
    options.reject('authProxy', 'with pooler, the pods connect to the pooler and not to Cloud SQL; remove pooler or authProxy');
  }
  (['egressCidrs', 'egressPort'] as const).forEach((key) => options.refuse(
    key,
    "with pooler, the NetworkPolicy allows the pooler's pods and needs no address or port; remove it",
  ));
  const { dialect, secretName, keys, user } = target;
  return {
    dialect,
    secretName,
    user,
    keys: { ...keys, port: POOLER_PORT_KEY },
    server: { secretName, hostKey: POOLER_HOST_KEY, caKey: POOLER_CA_KEY },
    hasReaders: false,
    verifiers: 'pods',
    poolMode: (pooler as IPooler).mode,
  };
}

/** @param namespace that of the bound pods */
export function poolerEgress({ user }: Connectable, namespace: string | undefined): EgressRule {
  return { to: [poolerPeer(user!.host, namespace)], ports: [{ protocol: 'TCP', port: POOLER_PORT }] };
}
