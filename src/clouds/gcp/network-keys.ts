/** The key of a network's private services connection, which an instance needs first. */
export const SERVICE_CONNECTION = 'service-connection';
