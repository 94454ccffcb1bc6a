import { readFile } from 'node:fs/promises';
import { readMesh } from '#shared/formats/mesh';
import type { SrfOptions } from '#shared/formats/srf';
import type { Model } from '#shared/mesh/model';

export async function readMeshFile(path: string, options?: SrfOptions): Promise<Model> {
  return readMesh(new TextDecoder().decode(await readFile(path)), options);
}
