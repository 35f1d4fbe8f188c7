export * from './examples';
export * from './helm';
export * from './synth';
export * from './validate';
export * from './xrd';
