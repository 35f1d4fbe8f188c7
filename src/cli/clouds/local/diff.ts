import { Edit, shown } from '../../diff/edit';
import { fieldRule } from '../../diff/field-rule';
import { danger, downtime, ChangeFinding, judging, note } from '../../diff/finding';
import { DiffRule } from '../../diff/rule';
import { Described, isKnown, Known, valuesAt } from '../../input/objects';
import { isRetained } from '../../input/predicates';
import { ENGINE_ANNOTATION, PASSWORD_KEY_ANNOTATION, SERVER_LABEL, VERSION_ANNOTATION } from '../../../clouds/local/kinds';
import { volumeClaimName } from '../../../clouds/local/server';
import { annotation, path, textAt } from '../../../util/paths';

const VOLUME = 'spec.volumeClaimTemplates.spec';
const ENGINE = [ENGINE_ANNOTATION, VERSION_ANNOTATION].map(annotation);
const TEMPLATE = path('spec.template');
const ENV = 'spec.template.spec.containers.env';

function isServer(object: Described): object is Known {
  return isKnown(object) && object.info.onlyLabelled === SERVER_LABEL && object.info.role === 'database';
}

/** `from "a" to "b"`, where a field has changed. */
function stepOf(edit: Edit, dotted: string): string | undefined {
  const [before, after] = edit.values(path(dotted)).map((values) => shown([values].flat()[0]));
  return before === after ? undefined : `from ${before} to ${after}`;
}

function volumeFindings(edit: Edit, volume: string): ChangeFinding[] {
  const [size, storageClass] = [
    'resources.requests.storage',
    'storageClassName',
  ].map((field) => stepOf(edit, `${VOLUME}.${field}`));
  const refused = 'which the API server refuses for a StatefulSet: keep the old value';
  const grow = `or grow ${volume} by hand and delete the StatefulSet with --cascade=orphan first`;
  return [
    ...(size ? [danger('storage', `storage changes ${size}, ${refused}, ${grow}`)] : []),
    ...(storageClass ? [danger('storage-class', `the storage class changes ${storageClass}, ${refused}`)] : []),
  ];
}

/** A server starts only on the data of its own engine, and PostgreSQL only on that of its own major version. */
function dataFindings(edit: Edit, volume: string): ChangeFinding[] {
  const [engine, nextEngine] = edit.values(annotation(ENGINE_ANNOTATION));
  const major = stepOf(edit, `${ENV}.name=MAJOR_VERSION.value`);
  const way = `keep the old value, or dump the data and delete ${volume}`;
  if (engine !== nextEngine) {
    return [
      danger(
        'engine',
        `the engine changes from ${engine} to ${nextEngine}, and the server will not start on the old data: ${way}`,
        ...ENGINE,
      ),
    ];
  }
  return major && engine === 'postgresql'
    ? [danger('version', `the major version changes ${major}, and the server will not start on the old data: ${way}`)]
    : [];
}

/** An image that `Cloud.local()` pins does not follow the engine's version. */
function imageFindings(edit: Edit): ChangeFinding[] {
  const [major] = valuesAt(edit.after, path(`${ENV}.name=MAJOR_VERSION.value`)).map(String);
  const [before, after] = edit.values(path('spec.template.spec.containers.name=server.image')).map(String);
  const tag = after.replace(/@.*/, '').split('/').at(-1)!.split(':')[1] ?? '';
  const versions: string[] = tag.match(/\d+(\.\d+)*/g) ?? [];
  const isOther = versions.length > 0 && !versions.some((version) => `${version}.`.startsWith(`${major}.`));
  return isOther && (before !== after || edit.changed(annotation(VERSION_ANNOTATION)))
    ? [danger(
        'image',
        `the image ${after} is not of version ${major}, so the server will not start: use an image of that version`,
      )]
    : [];
}

function loginFindings(edit: Edit): ChangeFinding[] {
  const [database, user] = ['DATABASE', 'MASTER_USER'].map((variable) => stepOf(edit, `${ENV}.name=${variable}.value`));
  return [
    ...(database ? [danger('database-name', `the database changes ${database}: apps get an empty one, and no data moves`)] : []),
    ...(user ? [danger('username', `the master user changes ${user}: the old one keeps its password and its objects`)] : []),
    ...(edit.changed(annotation(PASSWORD_KEY_ANNOTATION))
      ? [
          downtime(
            'password',
            'the server restarts with a new password, and running pods have the old one until they restart',
            annotation(PASSWORD_KEY_ANNOTATION),
          ),
        ]
      : []),
  ];
}

function ownerFindings(edit: Edit, volume: string): ChangeFinding[] {
  const user = stepOf(edit, 'spec.template.spec.securityContext.runAsUser');
  const effect =
    `and the server will not start on files that belong to the old id: keep the old value, or dump the data and delete ${volume}`;
  return user ? [danger('user-id', `the server's user id changes ${user}, ${effect}`)] : [];
}

const server: DiffRule = {
  added(object) {
    const volume = volumeClaimName(object.manifest.metadata.name);
    return isServer(object) ? [note(
      'added',
      `a local database is created; it is empty unless its volume ${volume} exists`,
    )] : undefined;
  },

  removed(object) {
    if (!isServer(object)) {
      return undefined;
    }
    const fate = isRetained(object.manifest, object.info)
      ? 'stays until it or its namespace is deleted'
      : 'is deleted with all its data';
    return [
      danger('removed', `the local database stops, and its volume ${volumeClaimName(object.manifest.metadata.name)} ${fate}`),
    ];
  },

  edited(edit, object) {
    if (!isServer(object) || textAt(edit.before, ['metadata', 'labels', SERVER_LABEL]) === '') {
      return [];
    }
    const volume = `the volume ${volumeClaimName(object.manifest.metadata.name)}`;
    const changes = [dataFindings, ownerFindings, imageFindings, loginFindings].flatMap((findings) => findings(edit, volume));
    const restart = downtime('restart', "the server's pod changes: the database restarts, and keeps its data");
    const ofPod = changes.length === 0 && edit.changed(TEMPLATE) ? [restart] : changes;
    return [
      ...judging(volumeFindings(edit, volume), path('spec.volumeClaimTemplates')),
      ...ofPod.map((finding) => ({ ...finding, fields: [...(finding.fields ?? []), TEMPLATE] })),
    ];
  },
};

const FIELD_RULES = [
  fieldRule('downtime', 'port', ['spec.ports'], 'clients of the old port are cut off'),
  fieldRule(
    'note',
    'removal-policy',
    ['spec.persistentVolumeClaimRetentionPolicy'],
    'this decides whether the volume is deleted with the StatefulSet',
  ),
];

export const rules: readonly DiffRule[] = [
  server,
  { fields: (_, { info }) => (info?.onlyLabelled === SERVER_LABEL ? FIELD_RULES : []) },
];
