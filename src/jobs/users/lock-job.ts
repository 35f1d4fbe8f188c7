/**
 * What a program with no users has in place of the users Job.
 *
 * Synthesis cannot know whether there were users before. So each users Job leaves a script in its state Secret that locks them
 * all, and this Job runs it. Where there is none, it ends at once and connects to nothing.
 *
 * Plain `kubectl apply` leaves the last users Job behind, and would find it finished when its users return. So this Job first
 * deletes that one, with the Role that is left behind with it. Every other tool has pruned both.
 */
import type { EnvVar } from 'kubernetes-types/core/v1';
import { clientImage, emptySecret, usersMetadata } from './job';
import { LOCK_VARIABLES, REMOVED_KEY, REVISION_ANNOTATION } from './script/config';
import { jobManifest, jobSpec, pendingName } from '../job';
import { SCRIPT as RELEASE_SCRIPT } from '../lock/script.generated';
import { fieldVariable, Pod } from '../pod';
import { ownerLabel } from '../../model/metadata';
import { Dialect, PasswordLocation, SqlSettings } from '../../model/plan/types';
import { CA_KEY } from '../../model/secret/key-names';
import { Manifest, PREFIX } from '../../util/manifest';
import { NamespacedName } from '../../util/names';

/** Names the database on the Job and on its account. */
export const LOCK_LABEL = `${PREFIX}/lock-users`;

const [STATE_FOLDER, CA_FOLDER] = ['/state', '/ca'];
const SCRIPT = `${STATE_FOLDER}/apply.sh`;

/** A users Job removes the key that the Secret declares here. Without it, this Job is of an earlier program, and must not act. */
const COMMAND = `[ -e ${SCRIPT} ] || exit 0; [ -e ${STATE_FOLDER}/${REMOVED_KEY} ] && exec sh ${SCRIPT}`;

export interface Master {
  readonly dialect: Dialect;
  readonly secretName: string;
  readonly separatePassword?: PasswordLocation;
}

/** The users Job's state Secret, which now says that all users are removed. */
export function removedState(owner: NamespacedName): Manifest {
  const { metadata, ...secret } = emptySecret(usersMetadata(owner));
  const annotations = { ...metadata.annotations, [REVISION_ANNOTATION]: 'none' };
  return { ...secret, metadata: { ...metadata, annotations }, stringData: { [REMOVED_KEY]: 'true' } };
}

/** The users Job's account. This program gives it no rights. */
export function lockAccount(owner: NamespacedName): Manifest {
  const metadata = { ...usersMetadata(owner), labels: { [LOCK_LABEL]: owner.name } };
  return { apiVersion: 'v1', kind: 'ServiceAccount', metadata };
}

export function lockJob(owner: NamespacedName, master: Master, settings: SqlSettings): Manifest {
  const { dialect, secretName, separatePassword } = master;
  // They are optional, so that the Job of a new database does not wait for it.
  const variable = (name: string, key: string, from = secretName): EnvVar =>
    ({ name, valueFrom: { secretKeyRef: { name: from, key, optional: true } } });
  const { host, port, username, password, caFile, folder } = LOCK_VARIABLES;
  const labels = { [ownerLabel('database')]: owner.name, [LOCK_LABEL]: owner.name };
  const pod: Pod = {
    labels,
    spec: {
      serviceAccountName: usersMetadata(owner).name,
      // If a users Job has run, this deletes the Lease that owns it, unless the users have returned meanwhile. It never fails, so
      // that the users are locked. Each database has its script inline, which is why that does without `script/api.ts`.
      initContainers: [{
        name: 'release',
        image: settings.writerImage,
        command: ['node', '--input-type=module', '--eval', RELEASE_SCRIPT.text, `${STATE_FOLDER}/ticket`],
        env: [fieldVariable('NAME', 'spec.serviceAccountName')],
        volumeMounts: [{ name: 'state', mountPath: STATE_FOLDER }],
      }],
      containers: [{
        name: 'lock',
        image: clientImage(dialect, settings),
        command: ['sh', '-c', COMMAND],
        env: [
          variable(host, 'host'),
          variable(port, 'port'),
          variable(username, 'username'),
          variable(password, separatePassword?.key ?? 'password', separatePassword?.secretName),
          { name: caFile, value: `${CA_FOLDER}/${CA_KEY}` },
          { name: folder, value: STATE_FOLDER },
          { name: 'HOME', value: STATE_FOLDER },
        ],
        volumeMounts: [{ name: 'state', mountPath: STATE_FOLDER }, { name: 'ca', mountPath: CA_FOLDER }],
      }],
      volumes: [
        { name: 'state', secret: { secretName: usersMetadata(owner).name } },
        { name: 'ca', secret: { secretName, items: [{ key: CA_KEY, path: CA_KEY }], optional: true } },
      ],
    },
  };
  const metadata = { name: pendingName(owner.name, 'lock'), namespace: owner.namespace, labels };
  return jobManifest(metadata, jobSpec(pod, settings.pods));
}
