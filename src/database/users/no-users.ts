import { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { SqlHost } from './host';
import { podsPolicy } from '../pods-policy';
import { HashedObject } from '../../jobs/hashed-object';
import { lockAccount, lockJob, removedState } from '../../jobs/users/lock-job';
import { emit } from '../../util/constructs';
import { Manifest } from '../../util/manifest';

class LockJob extends HashedObject {
  protected finish(json: Manifest) {
    return { json, covered: undefined };
  }
}

/** What an instance has while the program declares nothing inside it: the Job that locks the users that it once had. */
export function addLockJob(database: Construct, host: SqlHost): ApiObject {
  const scope = new Construct(database, 'no-users');
  // A database that has a writer has this policy already.
  const policy = host.settings.pods.networkPolicy && !host.writer ? [podsPolicy(host, host.master)] : [];
  emit(scope, [{ key: 'state', manifest: removedState(host) }, { key: 'account', manifest: lockAccount(host) }, ...policy], '');
  return new LockJob(scope, 'Resource', lockJob(host, host.master, host.settings));
}
