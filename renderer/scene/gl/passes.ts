import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import common from './common.glsl?raw';
import fragment from './fragment.glsl?raw';
import lineFragment from './line.frag.glsl?raw';
import lineVertex from './line.vert.glsl?raw';
import modelFragment from './model.frag.glsl?raw';
import modelVertex from './model.vert.glsl?raw';
import skyFragment from './sky.frag.glsl?raw';
import skyVertex from './sky.vert.glsl?raw';
import spriteFragment from './sprite.frag.glsl?raw';
import spriteVertex from './sprite.vert.glsl?raw';
import vertex from './vertex.glsl?raw';

interface Recipe {
  shaders: [vertex: string, fragment: string];
  defines?: string[];
  /** `paint` ignores the depth buffer, `test` only reads it, `write` also adds to it. */
  depth: 'paint' | 'test' | 'write';
  blend?: boolean;
  points?: boolean;
}

const MODEL: Recipe['shaders'] = [modelVertex, modelFragment];

/** In the order of drawing. */
const RECIPES = {
  sky: { shaders: [skyVertex, skyFragment], depth: 'paint' },
  ground: { shaders: MODEL, defines: ['GROUND'], depth: 'paint' },
  solid: { shaders: MODEL, defines: ['CULL', 'DEPTH_BIAS 1.0'], depth: 'write' },
  // Markings are drawn a little nearer than they are, so they never fight the terrain; objects then cover them.
  decal: { shaders: MODEL, defines: ['DEPTH_BIAS 0.999'], depth: 'test' },
  object: { shaders: MODEL, defines: ['CULL', 'OBJECT', 'DEPTH_BIAS 1.0'], depth: 'write' },
  shadow: { shaders: MODEL, defines: ['SHADOW', 'DEPTH_BIAS 0.997'], depth: 'test', blend: true },
  blended: { shaders: MODEL, defines: ['CULL', 'OBJECT', 'DEPTH_BIAS 1.0'], depth: 'test', blend: true },
  ghost: { shaders: MODEL, defines: ['CULL', 'OBJECT', 'GHOST', 'DEPTH_BIAS 1.0'], depth: 'test', blend: true },
  wire: { shaders: MODEL, defines: ['WIRE', 'DEPTH_BIAS 1.0'], depth: 'paint', blend: true },
  lights: { shaders: MODEL, defines: ['LIGHTS', 'DEPTH_BIAS 0.99'], depth: 'test', blend: true, points: true },
  sprites: { shaders: [spriteVertex, spriteFragment], depth: 'test', blend: true },
  lines: { shaders: [lineVertex, lineFragment], depth: 'test', blend: true },
} satisfies Record<string, Recipe>;

export type Pass = keyof typeof RECIPES;

export const PASS_ORDER = Object.keys(RECIPES) as Pass[];

export function passMaterial(pass: Pass, scene: Scene): ShaderMaterial {
  const { shaders, defines = [], depth, blend = false, points }: Recipe = RECIPES[pass];
  const material = new ShaderMaterial(
    pass,
    scene,
    { vertexSource: common + vertex + shaders[0], fragmentSource: common + fragment + shaders[1] },
    {
      attributes: shaders === MODEL ? ['position', 'normal', 'paint', 'tags', 'place', 'motion'] : ['position'],
      uniforms: ['frame', 'draw'],
      samplers: ['instances', 'noise', 'picture'],
      defines,
      needAlphaBlending: blend,
    },
  );
  // The model shader culls, since one mesh holds single-sided and double-sided faces.
  material.backFaceCulling = false;
  material.disableDepthWrite = depth !== 'write';
  if (depth === 'paint') material.depthFunction = Constants.ALWAYS;
  if (points) material.fillMode = Constants.MATERIAL_PointListDrawMode;
  // Each pixel is darkened once, however many faces overlap there.
  if (pass === 'shadow') Object.assign(material.stencil, { enabled: true, func: Constants.NOTEQUAL, funcRef: 1 });
  return material;
}
