import { call, Code } from '../../adopt/code';
import { AdoptOptions } from '../../adopt/options';
import { Credentials } from '../../../model/props/credentials';

const STORE = 'secrets-manager';

export interface AdoptedPassword {
  readonly credentials: Code;
  /** What to do before the program is deployed. */
  readonly notes: readonly string[];
}

interface Adoptee {
  /** The construct's. */
  readonly name: string;
  readonly identifier: string;
  readonly region: string;
  readonly isCluster: boolean;
}

export function passwordInSecret(name: string): AdoptedPassword {
  return {
    credentials: call('Credentials', Credentials, 'fromSecret', `${name}-password`),
    notes: [`Put the master user's live password in the Secret ${name}-password, under the key "password".`],
  };
}

/**
 * RDS rotates a password that it manages, and takes no other while it does. Turning that off needs a password and deletes
 * RDS's secret, so the steps copy the secret first and set the same password again: no client notices.
 *
 * @see https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_ModifyDBInstance.html
 */
export function managedPassword({ name, identifier, region, isCluster }: Adoptee, options: AdoptOptions): AdoptedPassword {
  const key = `${identifier}-master`;
  const [noun, list] = isCluster ? ['cluster', 'DBClusters'] : ['instance', 'DBInstances'];
  const database = `--db-${noun}-identifier ${identifier}`;
  // ACK gives up on a cluster whose password's Secret comes a moment after it.
  const needsSecret = isCluster && !options.crossplane;
  const commands = [
    `export AWS_REGION=${region}`,
    `arn=$(aws rds describe-db-${noun}s ${database} --query '${list}[0].MasterUserSecret.SecretArn' --output text) &&`,
    'secret=$(aws secretsmanager get-secret-value --secret-id "$arn" --query SecretString --output text) &&',
    'password=$(printf %s "$secret" | jq -er .password) &&',
    `aws secretsmanager create-secret --name ${key} --secret-string "$secret" &&`,
    ...(needsSecret
      ? [`kubectl create secret generic ${name}-password -n ${options.namespace} --from-literal=password="$password" &&`]
      : []),
    `aws rds modify-db-${noun} ${database} --apply-immediately \\`,
    '  --no-manage-master-user-password --master-user-password="$password"',
  ];
  return {
    credentials: needsSecret
      ? passwordInSecret(name).credentials
      : call('Credentials', Credentials, 'fromSecretStore', { name: STORE, key }),
    notes: [
      'RDS manages the password, and its next rotation would lock the apps out. After Terraform has released the database,',
      'and before you deploy this, move the password to a secret of your own. These commands delete the secret that RDS',
      'manages, so update whatever reads it. They also apply any pending modification at once:',
      ...commands.map((command) => `  ${command}`),
      ...(needsSecret
        ? []
        : [`The External Secrets Operator reads the password through the SecretStore "${STORE}". Create it, or name your own.`]),
    ],
  };
}
