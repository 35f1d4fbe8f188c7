export * from './claims';
export * from './controllers';
export * from './examples';
export * from './helm';
export * from './stack';
export * from './synth';
export * from './validate';
export * from './xrd';
