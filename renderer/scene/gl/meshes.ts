import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Light, Model, Surface } from '#shared/mesh/model';
import type { Pass } from './passes';

export interface PassMesh {
  pass: Pass;
  mesh: Mesh;
}

function bareMesh(scene: Scene, positions: Float32Array): Mesh {
  const mesh = new Mesh('', scene);
  mesh.isUnIndexed = true;
  mesh.setVerticesData(VertexBuffer.PositionKind, positions);
  // The shaders place every copy, so Babylon has nothing to cull, pick or move.
  mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
  mesh.isPickable = false;
  return mesh.freezeWorldMatrix() as Mesh;
}

/** Two triangles from −1 to 1: the sky, a line segment or a sprite. */
export const quadMesh = (scene: Scene): Mesh =>
  bareMesh(scene, Float32Array.of(-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0));

function surfaceMesh(scene: Scene, { positions, normals, colours, tags }: Omit<Surface, 'layer'>): Mesh {
  const mesh = bareMesh(scene, positions);
  const engine = scene.getEngine();
  mesh.setVerticesData(VertexBuffer.NormalKind, normals);
  mesh.setVerticesBuffer(new VertexBuffer(engine, colours, 'paint', { size: 4, normalized: true }));
  mesh.setVerticesBuffer(new VertexBuffer(engine, tags, 'tags', { size: 2 }));
  return mesh;
}

const lightSurface = (lights: Light[]): Omit<Surface, 'layer'> => ({
  positions: new Float32Array(lights.flatMap(({ position }) => position)),
  normals: new Float32Array(lights.length * 3),
  colours: new Uint8Array(lights.flatMap(({ colour }) => colour)),
  tags: new Uint16Array(lights.flatMap(({ node }) => [node, 0])),
});

export function modelMeshes(scene: Scene, { surfaces, lights }: Model): PassMesh[] {
  const meshes = surfaces.map((surface): PassMesh => ({ pass: surface.layer, mesh: surfaceMesh(scene, surface) }));
  return lights.length ? [...meshes, { pass: 'lights', mesh: surfaceMesh(scene, lightSurface(lights)) }] : meshes;
}
