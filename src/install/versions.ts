/** What `Controllers` installs: the versions whose CRDs the tests use. */
export const PINNED_VERSIONS: Readonly<Record<string, string>> = {
  'ack-ec2': '1.20.0',
  'ack-eks': '1.20.0',
  'ack-iam': '1.8.1',
  'ack-rds': '1.11.1',
  crossplane: '2.3.4',
  'provider-aws': '2.6.0',
  'provider-gcp': '3.0.0',
};

/** Below these a controller is known not to work. */
export const LOWEST_VERSIONS: Readonly<Record<string, { readonly version: string; readonly why: string }>> = {
  'ack-rds': { version: '1.11.0', why: 'older ones leave a new database\'s FieldExports empty' },
  crossplane: { version: '2.0.0', why: 'older ones have no namespaced resources' },
  'provider-aws': { version: '2.0.0', why: 'older ones have no namespaced resources' },
  'provider-gcp': { version: '2.0.0', why: 'older ones have no namespaced resources' },
};
