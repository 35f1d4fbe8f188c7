/** `verifyServer` on a live database. With `true` its URLs name a file, which only a bound pod has by itself. */
import { withClaimDefaults } from './platform/claims';
import { detailRule } from '../field-rule';
import { danger, downtime, Finding, findingOn, note } from '../finding';
import { secretId } from '../logins';
import { indexed, Output } from '../output';
import { DiffRule } from '../rule';
import { without } from '../words';
import { Described, typeOf, valuesAt } from '../../input/objects';
import { writerConfigOf } from '../../input/scripts';
import { claimApiOf } from '../../../claims/api';
import { podsOf } from '../../../database/binding/pod';
import { SECRET_ANNOTATION } from '../../../jobs/writer/job';
import { CA_KEY, SSL_MODE_KEY } from '../../../model/secret/key-names';
import { caFile, SERVER_CA_SUFFIX } from '../../../model/secret/tls';
import { groupBy } from '../../../util/group';
import { Manifest } from '../../../util/manifest';
import { path, textAt, valueAt } from '../../../util/paths';

const OF_CLAIM = path('spec.verifyServer');
const PROVIDER_SECRET = path('spec.writeConnectionSecretToRef');

function secretOfWriter(manifest: Manifest): string {
  return textAt(manifest, [...path('spec.template.metadata.annotations'), SECRET_ANNOTATION]);
}

/** The name of the connection Secret that this object makes ask for verification. */
function verifiedSecretOf(manifest: Manifest): string | undefined {
  if (claimApiOf(manifest)) {
    return valueAt(manifest, OF_CLAIM) === true ? textAt(withClaimDefaults(manifest), path('spec.secretName')) : undefined;
  }
  if (typeOf(manifest) === '/Secret') {
    return valueAt(manifest, ['stringData', SSL_MODE_KEY]) === undefined ? undefined : manifest.metadata.name;
  }
  const config = writerConfigOf(manifest);
  return (config?.password?.uris ?? config?.constants)?.[SSL_MODE_KEY] && secretOfWriter(manifest);
}

/** The name of the connection Secret that this writer Job gives a CA. */
function secretWithCaOf(manifest: Manifest): string | undefined {
  const config = writerConfigOf(manifest);
  return config?.ca && !config.ca.prefix ? secretOfWriter(manifest) : undefined;
}

/** The databases that both outputs have, and for which only this one has an object that `secretOf` finds. */
function onlyIn(side: Output, other: Output, secretOf: typeof verifiedSecretOf): { object: Described; secret: string }[] {
  const verifying = (objects: readonly Described[]) =>
    objects.map((object) => ({ object, secret: secretOf(object.manifest) ?? '' })).filter(({ secret }) => secret);
  return side.owners
    .filter((owner) => owner.startsWith('database/') && other.of(owner).length > 0 && verifying(other.of(owner)).length === 0)
    .flatMap((owner) => verifying(side.of(owner)).slice(0, 1));
}

/** The objects whose pods read a Secret's URL and do not mount its CA, by the `secretId`. */
const urlReadersIn = indexed(({ all }) => {
  const reads = all.flatMap((object) => podsOf(object.manifest).flatMap(({ spec }) => {
    const urls = ['containers', 'initContainers']
      .flatMap((list) => valuesAt(spec, path(`${list}.env.valueFrom.secretKeyRef`)))
      .filter((reference) => /^(jdbc-)?uri$/.test(textAt(reference, ['key'])));
    const secrets = without(
      [...new Set(urls.map((reference) => textAt(reference, ['name'])))], valuesAt(spec, path('volumes.secret.secretName')),
    );
    return secrets.map((secret) => ({ object, id: secretId(object.manifest.metadata.namespace, String(secret)) }));
  }));
  return groupBy(reads, ({ id }) => id);
});

function turnedOn(object: Described, secret: string, after: Output): Finding[] {
  const need = `the URLs in the Secret ${secret} now need its ${CA_KEY} mounted at ${caFile(secret)}`;
  const readers = urlReadersIn(after).get(secretId(object.manifest.metadata.namespace, secret)) ?? [];
  const failure = downtime('verifyServer', `${need}: this workload's new pods cannot connect; use bindTo, or mount the file`);
  return [
    findingOn(object, note(
      'verifyServer',
      `${need}: bindTo mounts it, and every other app that reads these URLs must mount it too`,
    ), true),
    ...readers.map((reader) => findingOn(reader.object, failure)),
  ];
}

const URLS_TURNED_OFF = danger(
  'verifyServer',
  `the Secret's URLs no longer verify the server, and a pod that still reads its key ${SSL_MODE_KEY} cannot start`,
);

const TURNED_OFF = danger('verifyServer', "bound pods and the library's Jobs no longer verify the server");

function turnedOff(before: Output, after: Output): Finding[] {
  const ofUrls = onlyIn(before, after, verifiedSecretOf);
  const reported = new Set(ofUrls.map(({ object }) => object.owner));
  const ofPods = onlyIn(before, after, secretWithCaOf).filter(({ object }) => !reported.has(object.owner));
  return [
    ...ofUrls.map(({ object }) => findingOn(object, URLS_TURNED_OFF, true)),
    ...ofPods.map(({ object }) => findingOn(object, TURNED_OFF, true)),
  ];
}

export const verifiedTls: DiffRule = {
  edited(edit) {
    const [had, has] = [edit.before, edit.after].map((manifest) => textAt(manifest, [...PROVIDER_SECRET, 'name']));
    if (had === has || [had, has].some((name) => name !== '' && !name.endsWith(SERVER_CA_SUFFIX))) {
      return [];
    }
    return [note('server-ca', `the provider ${has ? 'publishes' : 'no longer publishes'} the server's CA`, PROVIDER_SECRET)];
  },

  fields: ({ after }) => (claimApiOf(after) ? [detailRule('verifyServer', [OF_CLAIM], "it changes the Secret's URLs")] : []),

  overall: ({ before, after }) => [
    ...onlyIn(after, before, verifiedSecretOf).flatMap(({ object, secret }) => turnedOn(object, secret, after)),
    ...turnedOff(before, after),
  ],
};
