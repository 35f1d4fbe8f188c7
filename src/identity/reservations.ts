import { objectName, Reservation } from '../util/reservations';

/** An identity and a claim of one name would have objects of the same names, and a pod can have only one identity. */
export function workloadReservations(workload: { name: string; namespace?: string; serviceAccount: string }): Reservation[] {
  const { name, namespace, serviceAccount } = workload;
  return [
    {
      within: 'chart',
      key: `identity ${namespace} ${name}`,
      what: `the name "${name}"`,
      fix: 'give one of them another name',
    },
    objectName(
      { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: serviceAccount, namespace } },
      'a service account can have only one identity; list all its access in one identity, or use another serviceAccount',
    ),
  ];
}
