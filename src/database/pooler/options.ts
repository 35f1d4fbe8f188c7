import { readParameters } from './parameters';
import { SqlHost } from '../users/host';
import { PoolerPlan } from '../../jobs/pooler/objects';
import { IMAGE } from '../../model/plan/pod-options';
import { PoolerOptions, PoolMode } from '../../model/props/pooler';
import { Fields, Keys } from '../../util/fields';
import { Problems } from '../../util/problems';
import { isBefore } from '../../util/versions';

/**
 * Before this version, one user could log in as another (CVE-2026-107350).
 *
 * @see https://www.pgbouncer.org/changelog.html
 */
const PGBOUNCER_VERSION = '1.26.1';

/** PgBouncer has no official image. This one is built for amd64 and arm64, and has psql. */
export const POOLER_IMAGE = `ghcr.io/cloudnative-pg/pgbouncer:${PGBOUNCER_VERSION}`;

const KEYS: Keys<PoolerOptions> = { mode: true, replicas: true, maxConnections: true, parameters: true, image: true };

const MAX_REPLICAS = 50;

/** The highest `max_connections` that PostgreSQL takes. */
const MAX_CONNECTIONS = 262_143;

function readImage(fields: Fields<PoolerOptions>): string {
  const image = fields.string('image', IMAGE) ?? POOLER_IMAGE;
  const tag = /pgbouncer:v?(1\.\d+\.\d+)[^/]*$/.exec(String(image))?.[1];
  if (tag !== undefined && isBefore(tag, PGBOUNCER_VERSION)) {
    fields.reject('image', `before PgBouncer ${PGBOUNCER_VERSION}, one user can log in as another; use that version or later`);
  }
  return image;
}

/** Reads the options of `addPooler`. The result counts only if no problem was recorded. */
export function planPooler({ master: { dialect } }: SqlHost, given: unknown, problems: Problems): PoolerPlan {
  const fields = new Fields<PoolerOptions>(given, KEYS, problems, 'addPooler');
  if (dialect !== 'postgresql') {
    problems.add(
      'the engine of addPooler',
      dialect,
      'PgBouncer serves only PostgreSQL, and ProxySQL cannot keep two passwords through a rotation; limit the pool in the app',
    );
  }
  return {
    mode: fields.member('mode', 'PoolMode', PoolMode) ?? PoolMode.TRANSACTION,
    replicas: fields.integer('replicas', 1, MAX_REPLICAS) ?? 2,
    maxConnections: fields.integer('maxConnections', 1, MAX_CONNECTIONS),
    parameters: readParameters(fields),
    image: readImage(fields),
  };
}
