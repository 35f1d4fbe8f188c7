/** What happens in the cloud when the manifests are removed. */
export enum RemovalPolicy {
  /** The database, all that it stands on and its Secret stay, and the cloud's deletion protection is on. */
  RETAIN = 'retain',
  /** A final snapshot is taken, then everything goes. Refused where the backend cannot take one. */
  SNAPSHOT = 'snapshot',
  /** Everything goes, data and backups included. */
  DESTROY = 'destroy',
}
