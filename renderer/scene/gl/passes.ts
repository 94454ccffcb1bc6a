import { Constants } from '@babylonjs/core/Engines/constants';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { Scene } from '@babylonjs/core/scene';
import air from './air.glsl?raw';
import common from './common.glsl?raw';
import lineFragment from './line.frag.glsl?raw';
import lineVertex from './line.vert.glsl?raw';
import modelFragment from './model.frag.glsl?raw';
import modelVertex from './model.vert.glsl?raw';
import skyFragment from './sky.frag.glsl?raw';
import skyVertex from './sky.vert.glsl?raw';
import spriteFragment from './sprite.frag.glsl?raw';
import spriteVertex from './sprite.vert.glsl?raw';
import surfaces from './surfaces.glsl?raw';
import vertex from './vertex.glsl?raw';

interface Recipe {
  shaders: [vertex: string, fragment: string];
  defines?: string[];
  /** `test` only reads the depth buffer, and `write` also adds to it. `behind` draws only where nothing else has. */
  depth: 'ignore' | 'behind' | 'test' | 'write';
  blend?: boolean;
  points?: boolean;
}

const MODEL: Recipe['shaders'] = [modelVertex, air + surfaces + modelFragment];
const SKY: Recipe['shaders'] = [skyVertex, air + surfaces + skyFragment];
const SPRITE: Recipe['shaders'] = [air + spriteVertex, air + spriteFragment];

/** In the order of drawing. What lies behind everything comes after it, and fills in only the pixels that are left. */
const RECIPES = {
  // Into the shadow map, not the picture.
  caster: { shaders: MODEL, defines: ['CASTER'], depth: 'write' },
  solid: { shaders: MODEL, defines: ['CULL', 'DEPTH_BIAS 1.0'], depth: 'write' },
  plant: { shaders: MODEL, defines: ['PLANT', 'DEPTH_BIAS 1.0'], depth: 'write' },
  // Markings are drawn a little nearer than they are, so they never fight the terrain; objects then cover them.
  decal: { shaders: MODEL, defines: ['DEPTH_BIAS 0.999'], depth: 'test' },
  object: { shaders: MODEL, defines: ['CULL', 'OBJECT', 'SHADOWED', 'DEPTH_BIAS 1.0'], depth: 'write' },
  ground: { shaders: MODEL, defines: ['GROUND'], depth: 'behind' },
  plain: { shaders: SKY, defines: ['PLAIN'], depth: 'behind' },
  sky: { shaders: SKY, depth: 'behind' },
  shadow: { shaders: MODEL, defines: ['SHADOW', 'DEPTH_BIAS 0.997'], depth: 'test', blend: true },
  blended: { shaders: MODEL, defines: ['CULL', 'OBJECT', 'DEPTH_BIAS 1.0'], depth: 'test', blend: true },
  ghost: { shaders: MODEL, defines: ['CULL', 'OBJECT', 'GHOST', 'DEPTH_BIAS 1.0'], depth: 'test', blend: true },
  wire: { shaders: MODEL, defines: ['WIRE', 'PLANT', 'DEPTH_BIAS 1.0'], depth: 'ignore', blend: true },
  lights: { shaders: MODEL, defines: ['LIGHTS', 'DEPTH_BIAS 0.99'], depth: 'test', blend: true, points: true },
  clouds: { shaders: SPRITE, defines: ['CLOUD'], depth: 'test', blend: true },
  sprites: { shaders: SPRITE, depth: 'test', blend: true },
  lines: { shaders: [lineVertex, lineFragment], depth: 'test', blend: true },
} satisfies Record<string, Recipe>;

const MODEL_ATTRIBUTES = ['position', 'normal', 'paint', 'tags', 'place', 'reach', 'motion', 'branch', 'coarser'];

/** What the stencil buffer says of a pixel. */
const FILLED = 1;
const SHADED = 2;

export type Pass = keyof typeof RECIPES;

export const PASS_ORDER = Object.keys(RECIPES) as Pass[];

export function passMaterial(pass: Pass, scene: Scene): ShaderMaterial {
  const { shaders, defines = [], depth, blend = false, points }: Recipe = RECIPES[pass];
  const material = new ShaderMaterial(
    pass,
    scene,
    { vertexSource: common + vertex + shaders[0], fragmentSource: common + shaders[1] },
    {
      attributes: shaders === MODEL ? MODEL_ATTRIBUTES : ['position'],
      uniforms: ['frame', 'draw', 'lamps'],
      samplers: ['instances', 'noise', 'picture', 'shadowMap'],
      defines,
      needAlphaBlending: blend,
    },
  );
  // The model shader culls, since one mesh holds single-sided and double-sided faces.
  material.backFaceCulling = false;
  material.disableDepthWrite = depth !== 'write';
  if (depth === 'ignore' || depth === 'behind') material.depthFunction = Constants.ALWAYS;
  if (points) material.fillMode = Constants.MATERIAL_PointListDrawMode;
  if (shaders === SPRITE) material.alphaMode = Constants.ALPHA_PREMULTIPLIED_PORTERDUFF;
  // A shadow darkens each pixel once, however many faces overlap there.
  const isOnce = depth === 'behind' || pass === 'shadow';
  if (isOnce || !blend)
    Object.assign(material.stencil, {
      enabled: true,
      func: isOnce ? Constants.NOTEQUAL : Constants.ALWAYS,
      funcRef: blend ? SHADED : FILLED,
    });
  return material;
}
