// Downloads the pinned CRDs that are not in the cache. A folder named by CRD_DIR is only checked, never written.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CRD_DIR, CRDS, crdPath, PinnedCrd, sha256, verify } from './crds';

async function download(crd: PinnedCrd): Promise<void> {
  const path = join(CRD_DIR, crd.file);
  if (existsSync(path) && sha256(readFileSync(path)) === crd.sha256) {
    return;
  }
  const response = await fetch(crd.url);
  if (!response.ok) {
    throw new Error(`${crd.url} answered ${response.status}`);
  }
  const content = Buffer.from(await response.arrayBuffer());
  verify(crd, content, crd.url);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

if (process.env.CRD_DIR) {
  CRDS.forEach(crdPath);
} else {
  void Promise.all(CRDS.map(download));
}
