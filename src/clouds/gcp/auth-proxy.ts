/**
 * The Cloud SQL Auth Proxy as a native sidecar.
 *
 * @see https://github.com/GoogleCloudPlatform/cloud-sql-proxy/tree/v2.25.3/examples/k8s-health-check
 */
import { GcpIdentity } from './identity-plan';
import { GcpPlan } from './plan/types';
import { SIDECAR_SECURITY } from '../../jobs/pod';
import { AuthProxy, EgressRule, ProxyUse } from '../../model/cloud/connecting';
import { IMAGE } from '../../model/plan/pod-options';
import { BindOptions } from '../../model/props/binding';
import { Fields, Format } from '../../util/fields';

const DEFAULT_IMAGE = 'gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.25.3';
const FIRST_HEALTH_PORT = 9801;

const CONNECTION_NAME: Format = {
  pattern: /^([a-z0-9.-]+:)?[a-z][a-z0-9-]*:[a-z]+-[a-z]+\d+:[a-z][a-z0-9-]*$/,
  fix: 'use the instance\'s connection name, such as "shop-prod:europe-west1:orders-prod-1a2b3c4d"',
};

/** The Cloud SQL Admin API, and GKE's metadata server with and without Dataplane V2. */
const EGRESS: readonly EgressRule[] = [
  { ports: [{ protocol: 'TCP', port: 443 }] },
  { to: [{ ipBlock: { cidr: '169.254.169.254/32' } }], ports: [80, 8080].map((port) => ({ protocol: 'TCP', port })) },
  { to: [{ ipBlock: { cidr: '169.254.169.252/32' } }], ports: [988, 987].map((port) => ({ protocol: 'TCP', port })) },
];

/** The primary's connection name, and the first replica's. A replica of `addReplica` is bound alone. */
function connectionNames(plan: GcpPlan | undefined, options: Fields<BindOptions>): string[] {
  if (plan?.cloud.project !== undefined) {
    options.refuse('authProxyInstance', "the library already knows this Database's connection name; remove it");
  } else if (plan) {
    options.require('authProxyInstance', "the proxy needs the instance's project; set this option, or give Cloud.gcp a project");
  } else {
    options.require('authProxyInstance', `this program does not know where the database runs; ${CONNECTION_NAME.fix}`);
  }
  const primary = options.string('authProxyInstance', CONNECTION_NAME) ??
    `${plan?.cloud.project}:${plan?.cloud.region}:${plan?.identifier}`;
  const replicas = (plan?.replicas.slice(0, 1) ?? []).map(({ identifier }) => primary.replace(/[^:]*$/, identifier));
  return plan?.replicas[0]?.added ? replicas : [primary, ...replicas];
}

export function readAuthProxy(plan: GcpPlan | undefined, options: Fields<BindOptions>): AuthProxy {
  const instances = connectionNames(plan, options);
  const image = options.string('authProxyImage', IMAGE) ?? DEFAULT_IMAGE;
  return {
    key: instances.join(),
    serverPort: 3307,
    egress: EGRESS,

    loginOf(identity) {
      const { logins = [] } = identity as Partial<GcpIdentity>;
      const login = logins.find(({ project, instance }) => project === plan?.cloud.project && instance === plan.identifier);
      // MySQL knows a service account by the part of its email before the @.
      return plan?.dialect === 'postgresql' ? login?.username : login?.username.replace(/@.*/, '');
    },

    container({ index, hosts, port, sockets, iamLogin }: ProxyUse) {
      const healthPort = FIRST_HEALTH_PORT + index;
      return {
        name: index === 0 ? 'cloud-sql-proxy' : `cloud-sql-proxy-${index + 1}`,
        image,
        restartPolicy: 'Always',
        args: [
          ...(plan?.hostAddress === 'public' ? [] : ['--private-ip']),
          ...(iamLogin ? ['--auto-iam-authn'] : []),
          '--structured-logs',
          '--exit-zero-on-sigterm',
          '--health-check',
          '--http-address=0.0.0.0',
          `--http-port=${healthPort}`,
          ...instances.map((instance, position) => `${instance}?address=${hosts[position]}&port=${port}`),
          ...(sockets ? instances.map((instance, position) => `${instance}?unix-socket-path=${sockets[position]}`) : []),
        ],
        startupProbe: { httpGet: { path: '/startup', port: healthPort }, periodSeconds: 1, failureThreshold: 60 },
        livenessProbe: { httpGet: { path: '/liveness', port: healthPort }, periodSeconds: 10, timeoutSeconds: 10 },
        resources: { requests: { cpu: '100m', memory: '128Mi' }, limits: { cpu: '1', memory: '512Mi' } },
        securityContext: SIDECAR_SECURITY,
      };
    },
  };
}
