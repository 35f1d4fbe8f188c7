export * from './database';
export * from './network';
