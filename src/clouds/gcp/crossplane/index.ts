import { dayTwo } from './day-two';
import { identity } from './identity';
import { installer } from './install';
import { instances } from './instances';
import { kinds } from './kinds';
import { logins, PASSWORD_KEY } from './logins';
import { network } from './network';
import { claimUpkeep, upkeep } from './upkeep';
import { validate } from './validate';
import { resourcesToWaitFor, USER } from '../login-keys';
import { GcpPlan, OpaqueGcpPlan } from '../plan/types';
import { needsServerCa, serverCaSource } from '../server-ca';
import { OBSERVED } from '../../upjet/kind';
import { Backend, ConnectionSource, INSTANCE, replicaKey } from '../../../model/cloud/backend';
import { SERVER_CA_SUFFIX } from '../../../model/secret/tls';
import { Resource } from '../../../util/manifest';
import { annotation, path } from '../../../util/paths';

/**
 * The provider keeps the CA out of the status, and writes it to a Secret of its own.
 *
 * @see https://github.com/crossplane-contrib/provider-upjet-gcp/blob/v3.0.0/config/namespaced/sql/config.go
 */
const SERVER_CA = { path: path('spec.writeConnectionSecretToRef.name'), connectionDetail: 'serverCACertificateCert' };

const PASSWORD_ECHO = { resource: USER, path: SERVER_CA.path, connectionDetail: 'password' };

function publishingCa({ manifest, ...rest }: Resource): Resource {
  const writeConnectionSecretToRef = { name: manifest.metadata.name + SERVER_CA_SUFFIX };
  return { ...rest, manifest: { ...manifest, spec: { ...(manifest.spec as object), writeConnectionSecretToRef } } };
}

function database(plan: OpaqueGcpPlan): Resource[] {
  return [...(needsServerCa(plan) ? instances(plan).map(publishingCa) : instances(plan)), ...logins(plan)];
}

function connection(plan: OpaqueGcpPlan): ConnectionSource {
  const { hostAddress, replicas, passwordsId } = plan;
  const address = path(`${OBSERVED}.${hostAddress}IpAddress`);
  return {
    waitFor: resourcesToWaitFor(plan),
    keys: {
      host: { resource: INSTANCE, path: address },
      ...(needsServerCa(plan) && { 'ca.crt': serverCaSource(plan, SERVER_CA) }),
      ...(replicas.length > 0 && { 'reader-host': { resource: replicaKey(0), path: address } }),
    },
    password: {
      resource: USER,
      keyInUse: annotation(PASSWORD_KEY),
      followsSecret: true,
      stableKey: true,
      echo: plan.credentials === 'generated' ? PASSWORD_ECHO : undefined,
    },
    upkeep: passwordsId === undefined ? claimUpkeep(plan) : upkeep(plan, passwordsId),
    // Every failure is retried, and a refusal from before the network was ready stays on show while the instance is created.
    // @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/resource/conditions.go
    patienceSeconds: 40 * 60,
  };
}

/** Crossplane's provider-upjet-gcp, through its namespaced resources. */
export const backend: Backend<GcpPlan> = {
  kinds,
  validate,
  network,
  database,
  connection,
  dayTwo,
  identity,
  install: installer,
};
