import { LocationInput } from '../../model/cloud/location';
import { CloudPlan } from '../../model/plan/types';
import { LocalCloudProps } from '../../model/props/local';
import { Fields, Format } from '../../util/fields';
import { OBJECT_NAME } from '../../util/names';

/** The name of the only backend. */
export const STATEFUL_SET = 'statefulset';

export const OFFICIAL_IMAGE = 'docker.io/library/{engine}:{version}';

const IMAGE: Format = {
  pattern: /^(?=[A-Za-z0-9{].{0,510}$)([\w.:/@-]|\{(engine|version|major)\})+$/,
  fix: 'use an image reference, which may hold {engine}, {version} and {major}, such as "pgvector/pgvector:pg{major}"',
};

export interface LocalLocation extends CloudPlan {
  readonly storageClass?: string;
  /** With `{engine}`, `{version}` and `{major}` to fill in. */
  readonly image: string;
}

export function readLocation({ props, problems, prop }: LocationInput): Omit<LocalLocation, 'provider'> {
  const fields = new Fields<LocalCloudProps>(props, { storageClass: true, image: true }, problems, prop);
  const image = fields.string('image', IMAGE) ?? OFFICIAL_IMAGE;
  if (/:[^/]*alpine[^/]*$/.test(image)) {
    fields.reject('image', "an Alpine image has no openssl to create the server's certificate; use a Debian tag");
  }
  return {
    backend: STATEFUL_SET,
    environment: 'local',
    region: 'local',
    storageClass: fields.string('storageClass', OBJECT_NAME),
    image,
  };
}
