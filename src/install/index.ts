export * from './controllers';
export * from './options';
