/** What each step of the users' pod is given: its config, the Secrets, and a folder that the steps share. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { nameAnnotation, parseConfig } from './config';
import type { PasswordsByUser } from './passwords';
import { accountFile } from '../../script/api';
import { readSecret, Secret } from '../../script/secrets';

export { persist } from '../../script/persist';

const { env } = process;

export const namespace = accountFile('namespace');
export const folder = env.WORK_DIR ?? '';
export const config = parseConfig(env.CONFIG ?? readFileSync(`${folder}/config.json`, 'utf8'));

/** The kubelet writes each annotation as `key="value"`, and no object's name needs escaping. */
const annotations = new Map(
  readFileSync(`${env.NAMES_DIR}/annotations`, 'utf8').split('\n').map((line) => line.split(/="|"/, 2) as [string, string]),
);

/** An object's name as it is deployed, which kustomize may have changed. */
export function deployedName(variable: string): string | undefined {
  return annotations.get(nameAnnotation(variable));
}

export function namespaceOfUser(index: number): string {
  return deployedName(`USER_NAMESPACE_${index}`) ?? config.users[index].namespace ?? namespace;
}

export function readState(): Promise<Secret> {
  return readSecret(namespace, env.STATE_SECRET ?? '');
}

export function readUser(index: number): Promise<Secret> {
  return readSecret(namespaceOfUser(index), deployedName(`USER_SECRET_${index}`) ?? config.users[index].secret);
}

/** Each user's Secret, in the config's order. */
export async function readUsers(): Promise<Secret[]> {
  const secrets: Secret[] = [];
  for (const index of config.users.keys()) {
    secrets.push(await readUser(index));
  }
  return secrets;
}

/** A syntax error would quote the passwords. */
export function parsePasswords({ values }: Secret): PasswordsByUser {
  try {
    return JSON.parse(values.passwords ?? '{}') as PasswordsByUser;
  } catch {
    throw new Error(`the key "passwords" of Secret ${env.STATE_SECRET} is not JSON; remove that key`);
  }
}

export function writeFiles(files: Readonly<Record<string, string>>): void {
  Object.entries(files).forEach(([file, text]) => writeFileSync(`${folder}/${file}`, text));
}

/** What an earlier step has left, if anything. */
export function readWork<Content>(file: string): Content | undefined {
  return existsSync(`${folder}/${file}`) ? (JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')) as Content) : undefined;
}
