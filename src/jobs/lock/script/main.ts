import { existsSync, readFileSync } from 'node:fs';
import { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { json } from 'node:stream/consumers';
import { REVISION_ANNOTATION } from '../../users/script/config';

type State = { metadata: { annotations?: Record<string, string> } };

const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, NAME, SERVICE_ACCOUNT_DIR: dir } = process.env;
const read = (file: string) => readFileSync(`${dir ?? '/var/run/secrets/kubernetes.io/serviceaccount'}/${file}`, 'utf8');
const call = (method: string, api: string, plural: string) => new Promise<IncomingMessage>((resolve, reject) => {
  const path = `${api}/namespaces/${read('namespace')}/${plural}/${NAME}`;
  const headers = { authorization: `Bearer ${read('token')}` };
  request({ method, host, port, path, headers, ca: read('ca.crt'), signal: AbortSignal.timeout(30_000) }, resolve)
    .on('error', reject).end();
}).then(json) as Promise<State>;

if (existsSync(process.argv[1])) {
  call('GET', '/api/v1', 'secrets')
    .then<unknown>(({ metadata }) => metadata.annotations?.[REVISION_ANNOTATION] === 'none'
      && call('DELETE', '/apis/coordination.k8s.io/v1', 'leases'))
    .catch(({ name }: Error) => console.log(`the last users Job stays: ${name}`));
}
