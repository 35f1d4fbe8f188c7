export * from './control-plane';
export * from './eventually';
export * from './kube-api';
export * from './kubelet';
export * from './program';
