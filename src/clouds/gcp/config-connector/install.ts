import { configConnectorAccountId, googleAccountEmail, readControllerProject } from '../controller-accounts';
import { BackendInstaller, readNamespaces } from '../../../model/cloud/installation';

const GROUP = 'core.cnrm.cloud.google.com';

/** Its operator comes from Google, without a chart. The operator accepts these objects under no other names. */
export const installer: BackendInstaller = (cloud, _kinds, fields) => {
  const project = readControllerProject(cloud, fields);
  fields.refuse(
    'driftCheckInterval',
    'Config Connector has no such setting, and checks for drift about every ten minutes; remove it',
  );
  const apiVersion = `${GROUP}/v1beta1`;
  const contexts = readNamespaces(fields, true).map((namespace) => ({
    apiVersion,
    kind: 'ConfigConnectorContext',
    metadata: { name: `configconnectorcontext.${GROUP}`, namespace },
    spec: { googleServiceAccount: googleAccountEmail(configConnectorAccountId(namespace), project), stateIntoSpec: 'Absent' },
  }));
  return {
    charts: [],
    configuration: [
      { apiVersion, kind: 'ConfigConnector', metadata: { name: `configconnector.${GROUP}` }, spec: { mode: 'namespaced' } },
      ...contexts,
    ],
  };
};
