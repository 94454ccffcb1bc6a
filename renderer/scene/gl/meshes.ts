import { VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { Image, Light, Model, PackedPicture, Picture, Surface } from '#shared/model/mesh/model';
import type { Pass } from './passes';

export interface PassMesh {
  pass: Pass;
  mesh: Mesh;
  /** Shown in turn, all within `seconds`. */
  pictures?: { frames: BaseTexture[]; seconds: number };
}

/** An `object` is an aircraft or vehicle, as against `scenery`. */
export type Role = 'scenery' | 'object' | 'shadow' | 'ghost' | 'wire' | 'caster';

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

function surfaceMesh(
  scene: Scene,
  { positions, normals, colours, tags, uvs, reach, plant }: Omit<Surface, 'layer' | 'picture'>,
): Mesh {
  const mesh = bareMesh(scene, positions);
  const engine = scene.getEngine();
  mesh.setVerticesData(VertexBuffer.NormalKind, normals);
  mesh.setVerticesBuffer(new VertexBuffer(engine, colours, 'paint', { size: 4, normalized: true }));
  mesh.setVerticesBuffer(new VertexBuffer(engine, tags, 'tags', { size: 2 }));
  if (uvs.length) mesh.setVerticesBuffer(new VertexBuffer(engine, uvs, 'place', { size: 2 }));
  for (const [name, values] of Object.entries({ reach, ...plant }))
    if (values) mesh.setVerticesBuffer(new VertexBuffer(engine, values, name, { size: 4 }));
  return mesh;
}

/** The ground is drawn from its top coat down, so that each pixel is shaded once. */
function lastFirst(surface: Surface): Surface {
  const { positions, normals, colours, tags, uvs, reach } = surface;
  const triangles = positions.length / 9;
  function reversed<Values extends Float32Array | Uint8Array | Uint16Array>(values: Values): Values {
    const copy = values.slice() as Values;
    const size = values.length / triangles;
    for (let to = 0, from = values.length - size; to < values.length; from -= 2 * size)
      for (let i = 0; i < size; i++) copy[to++] = values[from++];
    return copy;
  }
  return {
    ...surface,
    positions: reversed(positions),
    normals: reversed(normals),
    colours: reversed(colours),
    tags: reversed(tags),
    uvs: reversed(uvs),
    reach: reach && reversed(reach),
  };
}

const lightMesh = (scene: Scene, lights: Light[]): Mesh =>
  surfaceMesh(scene, {
    positions: new Float32Array(lights.flatMap(({ position }) => position)),
    normals: new Float32Array(lights.flatMap(({ flash = [0, 1], faint = false }) => [...flash, Number(faint)])),
    colours: new Uint8Array(lights.flatMap(({ colour }) => colour)),
    tags: new Uint16Array(lights.flatMap(({ node }) => [node, 0])),
    uvs: new Float32Array(0),
    reach: new Float32Array(lights.flatMap(({ reach = [0, 0, 0, 0] }) => reach)),
  });

function packedTexture(scene: Scene, { png, smooth }: PackedPicture): Texture {
  const samplingMode = smooth ? Texture.TRILINEAR_SAMPLINGMODE : Texture.NEAREST_LINEAR_MIPLINEAR;
  const texture = new Texture(`data:image/png;base64,${png}`, scene, { samplingMode });
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

function rawTexture(scene: Scene, { rgba, width, height }: Image): Texture {
  const texture = RawTexture.CreateRGBATexture(rgba, width, height, scene, true, true);
  texture.wrapU = texture.wrapV = Texture.WRAP_ADDRESSMODE;
  // In software, one leaf seen edge-on would take seconds to filter.
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

const texturesOf = (scene: Scene, picture: Picture): PassMesh['pictures'] =>
  'png' in picture
    ? { frames: [packedTexture(scene, picture)], seconds: 0 }
    : { frames: picture.frames.map((image) => rawTexture(scene, image)), seconds: picture.seconds };

export function modelMeshes(scene: Scene, { surfaces, lights }: Model, role: Role): PassMesh[] {
  if (role !== 'scenery' && role !== 'object') {
    return surfaces
      .filter(({ layer }) => layer === 'solid' || role === 'wire')
      .map((surface) => ({ pass: role, mesh: surfaceMesh(scene, surface) }));
  }
  const meshes = surfaces.map((surface): PassMesh => ({
    pass: surface.plant ? 'plant' : role === 'object' && surface.layer === 'solid' ? 'object' : surface.layer,
    mesh: surfaceMesh(scene, surface.layer === 'ground' ? lastFirst(surface) : surface),
    pictures: surface.picture ? texturesOf(scene, surface.picture) : undefined,
  }));
  return lights.length ? [...meshes, { pass: 'lights', mesh: lightMesh(scene, lights) }] : meshes;
}
