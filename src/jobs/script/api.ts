import { readFileSync } from 'node:fs';
import { ClientRequest } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { UNREACHABLE } from './process';
import { PREFIX } from '../../util/manifest';
import { textAt } from '../../util/paths';

const ACCOUNT_FOLDER = process.env.SERVICE_ACCOUNT_DIR ?? '/var/run/secrets/kubernetes.io/serviceaccount';
const { KUBERNETES_SERVICE_HOST: HOST, KUBERNETES_SERVICE_PORT: PORT } = process.env;

/** Read at each use, since the kubelet renews the token while a database is being made. */
export function accountFile(name: 'token' | 'ca.crt' | 'namespace'): string {
  return readFileSync(`${ACCOUNT_FOLDER}/${name}`, 'utf8').trim();
}

/** Starts a request to the API server, which is cut off after a time. */
export function send(method: string, path: string, limitMs: number): ClientRequest {
  const patchType = { PATCH: 'merge-patch+json', APPLY: 'apply-patch+yaml' }[method];
  return request({
    method: patchType ? 'PATCH' : method,
    path: method === 'APPLY' ? `${path}?fieldManager=${PREFIX}` : path,
    host: HOST,
    port: PORT,
    ca: accountFile('ca.crt'),
    signal: AbortSignal.timeout(limitMs),
    headers: {
      authorization: `Bearer ${accountFile('token')}`,
      'content-type': `application/${patchType ?? 'json'}`,
      'user-agent': PREFIX,
    },
  });
}

/** Calls the API server. A missing object is undefined; any other refusal is an error whose cause is the status code. */
export function call(method: 'GET' | 'POST' | 'PATCH' | 'APPLY' | 'DELETE', path: string, body?: object): Promise<unknown> {
  return new Promise((resolve, reject) => {
    send(method, path, 30_000).on('response', (response) => {
      text(response).then((answer) => {
        const status = response.statusCode ?? 0;
        if (status === 404) {
          return undefined;
        }
        const parsed = parse(answer);
        if (status >= 300 || parsed === undefined) {
          throw new Error(`${method} ${path}: ${status} ${textAt(parsed, ['message'])}`, { cause: status });
        }
        return parsed;
      }).then(resolve, reject);
    }).on('error', (error) => {
      const hint = 'if this lasts, check that a NetworkPolicy or firewall lets this pod out to it';
      reject(new Error(`${UNREACHABLE} at ${HOST}:${PORT} (${error.message}): ${hint}`));
    }).end(JSON.stringify(body));
  });
}

/** A syntax error quotes the text, which may be half a Secret. */
function parse(answer: string): unknown {
  try {
    return JSON.parse(answer);
  } catch {
    return undefined;
  }
}

/** The Role may have moved on to a newer Job, or kustomize may have renamed an object. The Job does the rest of its work. */
export function unlessForbidden(error: Error): undefined {
  if (error.cause !== 403) {
    throw error;
  }
  return undefined;
}
