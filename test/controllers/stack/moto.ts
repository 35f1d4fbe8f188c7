import { Agent } from 'node:http';
import { EC2 } from '@aws-sdk/client-ec2';
import { RDS } from '@aws-sdk/client-rds';
import { answers, ControlPlane, freePort } from '../../support';

export const REGION = 'us-east-1';
export const DUMMY_CREDENTIALS = { accessKeyId: 'testing', secretAccessKey: 'testing' };

/** moto's server, and clients that reach it directly: the tests' own calls pass no shim and are not recorded. */
export interface Moto {
  readonly endpoint: string;
  readonly rds: RDS;
  readonly ec2: EC2;
}

export async function startMoto(plane: ControlPlane): Promise<Moto> {
  const port = await freePort();
  const endpoint = `http://127.0.0.1:${port}`;
  const server = plane.program('moto', 'moto_server', ['--host=127.0.0.1', `--port=${port}`], {
    AWS_EC2_METADATA_DISABLED: 'true',
    MOTO_EC2_LOAD_DEFAULT_AMIS: 'false',
  });
  await server.start(answers(`${endpoint}/moto-api/data.json`));

  const config = { endpoint, region: REGION, credentials: DUMMY_CREDENTIALS, requestHandler: { httpAgent: new Agent() } };
  const moto = { endpoint, rds: new RDS(config), ec2: new EC2(config) };
  // moto sets a service up on its first call, and that is not safe under concurrent ones.
  await moto.ec2.describeVpcs();
  await moto.rds.describeDBInstances();
  return moto;
}
