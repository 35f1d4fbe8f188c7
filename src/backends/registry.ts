import { Backend } from './backend';
import { BackendName } from '../plan/types';

/** Each backend loads on first use, so that a program pays only for its own generated classes. */
const LOADERS: Record<BackendName, () => { readonly backend: Backend }> = {
  ack: () => require('./ack'),
  kcc: () => require('./kcc'),
  'crossplane-aws': () => require('./crossplane-aws'),
  'crossplane-gcp': () => require('./crossplane-gcp'),
};

export const BACKEND_NAMES = Object.keys(LOADERS) as BackendName[];

export function backendNamed(name: BackendName): Backend {
  return LOADERS[name]().backend;
}
