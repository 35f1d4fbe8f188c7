/** The key of an Aurora cluster's first instance. */
export const WRITER = 'cluster-writer';
