import { Camera } from '@babylonjs/core/Cameras/camera';
import { Constants } from '@babylonjs/core/Engines/constants';
import { Engine } from '@babylonjs/core/Engines/engine';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import { Scene } from '@babylonjs/core/scene';
import { modulo } from '#shared/geometry/scalar';
import { applyTo, placed, type Transform } from '#shared/geometry/transform';
import { scale, subtract, type Vec3 } from '#shared/geometry/vec3';
import type { Model } from '#shared/model/mesh/model';
import { poseNodes } from '#shared/model/mesh/nodes';
import type { View } from '../view';
import { CASTER_AT, LAMP_COUNT_AT, writeFrame, type Sky } from './frame-uniforms';
import { InstanceData } from './instance-data';
import { lampsOf, writeLamps, type Lamp } from './lamps';
import { modelMeshes, quadMesh, type PassMesh, type Role } from './meshes';
import { noiseTexture } from './noise-texture';
import { PASS_ORDER, passMaterial, type Pass } from './passes';
import { ShadowMap } from './shadow-map';

/** Red, green, blue and opacity, 0 to 1. */
export type Rgba = [number, number, number, number];

export interface Look {
  role?: Role;
  /** A colour laid over the model's own, as strongly as its last part says. */
  tint?: Rgba;
  /** Where each of the model's nodes stands; by default, at rest. */
  parts?: (Transform | null)[];
}

/** `fire` and `glow` give their own light, and a `glow` hides little. A `disc` is a rotor's blur. */
const SPRITE_KINDS = { smoke: 0, fire: 1, glow: 2, disc: 3, foam: 4, cloud: 0 };

export interface SpriteStyle {
  kind?: keyof typeof SPRITE_KINDS;
  leastPixels?: number;
  /** 0 to 1; varies the shape. */
  seed?: number;
  /** Draws it out this far, both ways. */
  along?: Vec3;
  /** With this too, it lies in the plane of the two, and does not face the eye. */
  across?: Vec3;
}

/** Meshes that are drawn once for each instance. */
interface Batch {
  meshes: PassMesh[];
  instances: InstanceData;
  atRest: (Transform | null)[];
}

/** What the shaders need to know of one mesh's draw call. */
interface Draw {
  firstTexel: number;
  texelsEach: number;
  picture: BaseTexture | undefined;
}

const TEXTURE_WIDTH = 1024;
const USUAL_PASSES: Pass[] = [
  'plain',
  'sky',
  'ground',
  'solid',
  'decal',
  'object',
  'caster',
  'shadow',
  'blended',
  'lights',
  'sprites',
  'lines',
];
const ZERO: Vec3 = [0, 0, 0];
const NO_TINT: Rgba = [0, 0, 0, 0];

/**
 * Draws a frame from scratch: `begin`, any models, lines and sprites, then `finish`. Nothing carries over from the
 * frame before, so a picture depends only on what was asked for. All copies of a model take one draw call a pass.
 */
export class Stage {
  private readonly engine: Engine;
  private readonly scene: Scene;
  private readonly materials: Record<Pass, ShaderMaterial>;
  private readonly frame: number[] = [];
  private readonly draws = new WeakMap<AbstractMesh, Draw>();
  private readonly quads: Record<'plain' | 'sky' | 'lines' | 'clouds' | 'sprites', Batch>;
  private readonly shadowMap: ShadowMap;
  private readonly lampRows = [0, 0, 0, 0];
  private lamps: Lamp[] = [];
  private readonly models = new Map<Model, Partial<Record<Role, Batch>>>();
  /** This frame's batches, in the order first used. */
  private used: Batch[] = [];
  private texels = new Float32Array(0);
  private texture: RawTexture | null = null;
  private eye: Vec3 = [0, 0, 0];
  private pixelRatio = 1;
  private time = 0;

  /** Throws without WebGL 2. */
  constructor(readonly canvas: HTMLCanvasElement) {
    // A lost context gets a whole new stage, so Babylon need keep no copies to rebuild from.
    this.engine = new Engine(canvas, true, { alpha: false, stencil: true, doNotHandleContextLost: true });
    // Babylon falls back on WebGL 1 without a word.
    if (this.engine.webGLVersion < 2) throw new Error('no WebGL 2');
    const scene = (this.scene = new Scene(this.engine));
    scene.detachControl();
    // The shaders project from the frame's own uniforms; Babylon only needs a camera to exist.
    new Camera('', Vector3.Zero(), scene);
    const inOrder = (a: SubMesh, b: SubMesh): number => a.getMesh().alphaIndex - b.getMesh().alphaIndex;
    scene.setRenderingOrder(0, inOrder, inOrder, inOrder);
    const noise = noiseTexture(scene);
    this.shadowMap = new ShadowMap(scene);
    const materials = PASS_ORDER.map((pass) => {
      const material = passMaterial(pass, scene)
        .setTexture('noise', noise)
        .setArray4('frame', this.frame)
        .setArray4('lamps', this.lampRows);
      if (pass === 'object') material.setTexture('shadowMap', this.shadowMap.texture);
      material.onBindObservable.add((mesh) => {
        const { firstTexel = 0, texelsEach = 0, picture } = this.draws.get(mesh) ?? {};
        material
          .getEffect()
          .setFloat4('draw', firstTexel, texelsEach, picture ? 1 : 0, 0)
          .setTexture('picture', picture ?? noise);
      });
      material.freeze();
      return [pass, material];
    });
    this.materials = Object.fromEntries(materials) as Record<Pass, ShaderMaterial>;
    const quad = (pass: Pass): Batch => this.newBatch([{ pass, mesh: quadMesh(scene) }]);
    this.quads = {
      plain: quad('plain'),
      sky: quad('sky'),
      lines: quad('lines'),
      clouds: quad('clouds'),
      sprites: quad('sprites'),
    };
  }

  /** There is no GPU behind it. */
  get isSoftware(): boolean {
    return /llvmpipe|SwiftShader|Basic Render/i.test(this.engine.getGlInfo().renderer);
  }

  /** Starts to compile the shaders that nearly every replay needs, so that its first frame need not wait for them. */
  compileShaders(): void {
    for (const pass of USUAL_PASSES) {
      const { mesh } = this.newBatch([{ pass, mesh: quadMesh(this.scene) }]).meshes[0];
      mesh.forcedInstanceCount = 1;
      this.hasShader(pass, mesh);
    }
  }

  begin(view: View, sky: Sky, pixelRatio: number): void {
    this.engine.setSize(Math.round(view.width * pixelRatio), Math.round(view.height * pixelRatio));
    writeFrame(this.frame, view, sky, pixelRatio);
    this.eye = view.eye.position;
    this.pixelRatio = pixelRatio;
    this.time = sky.time;
    for (const { instances, meshes } of this.used) {
      instances.clear();
      for (const { mesh } of meshes) mesh.isVisible = false;
    }
    this.used = [];
    this.lamps = [];
    this.addInstance(this.quads.plain);
    this.addInstance(this.quads.sky);
  }

  /** `at` may scale or flatten the model. */
  model(model: Model, at: Transform, { role = 'scenery', tint = NO_TINT, parts }: Look = {}): void {
    const batch = this.batchOf(model, role);
    const data = this.addInstance(batch);
    // The offset goes as a 32-bit value and what that leaves over, or a map whose origin is far away would shake.
    const offset = subtract(at.position, this.eye);
    const coarse: Vec3 = [Math.fround(offset[0]), Math.fround(offset[1]), Math.fround(offset[2])];
    data.pushTransform(placed(coarse, at));
    data.pushPoint(offset, coarse, 0);
    data.push(...tint);
    for (const part of parts ?? batch.atRest) data.pushTransform(part);
    if (role === 'scenery' || role === 'object')
      for (const lamp of lampsOf(model)) this.lamp({ ...lamp, position: applyTo(at, lamp.position) });
  }

  /** Has a model shade itself, and whatever else is within `radius` of its origin. Only one can in a frame. */
  caster(model: Model, at: Transform, radius: number, parts: Look['parts']): void {
    this.frame.splice(CASTER_AT, 4, ...subtract(at.position, this.eye), radius);
    this.model(model, at, { role: 'caster', parts });
  }

  lamp(lamp: Lamp): void {
    this.lamps.push(lamp);
  }

  /**
   * Returns what adds a copy that stands upright, with none of `model`'s cost for each: a forest has thousands.
   * `blend`, 0 to 1, is how far a tree has gone toward its next level of detail.
   */
  crowd(
    model: Model,
  ): (x: number, y: number, z: number, sin: number, cos: number, size: number, blend: number) => void {
    const batch = this.batchOf(model, 'scenery');
    const [eyeX, eyeY, eyeZ] = this.eye;
    const lamps = lampsOf(model);
    return (x, y, z, sin, cos, size, blend) => {
      const data = this.addInstance(batch);
      data.push(cos * size, 0, -sin * size, x - eyeX);
      data.push(0, size, 0, y - eyeY);
      data.push(sin * size, 0, cos * size, z - eyeZ);
      data.push(0, 0, 0, blend);
      data.push(0, 0, 0, 0);
      for (const part of batch.atRest) data.pushTransform(part);
      for (const lamp of lamps) {
        const [right, up, ahead] = scale(lamp.position, size);
        const position: Vec3 = [x + cos * right + sin * ahead, y + up, z - sin * right + cos * ahead];
        this.lamp({ ...lamp, position, radius: lamp.radius * size });
      }
    };
  }

  line(from: Vec3, to: Vec3, colour: Vec3, opacity: number, pixels: number): void {
    const data = this.addInstance(this.quads.lines);
    data.pushPoint(from, this.eye, pixels * this.pixelRatio);
    data.pushPoint(to, this.eye, 0);
    data.pushVector(colour, opacity);
  }

  sprite(centre: Vec3, radius: number, colour: Vec3, opacity: number, style: SpriteStyle = {}): void {
    const data = this.addInstance(style.kind === 'cloud' ? this.quads.clouds : this.quads.sprites);
    data.pushPoint(centre, this.eye, radius);
    data.pushVector(colour, opacity);
    data.push(SPRITE_KINDS[style.kind ?? 'smoke'], (style.leastPixels ?? 0) * this.pixelRatio, style.seed ?? 0, 0);
    data.pushVector(style.along ?? ZERO, 0);
    data.pushVector(style.across ?? ZERO, 0);
  }

  /** False while shaders or pictures are still on their way, and the frame should be drawn again. */
  finish(): boolean {
    const texture = this.textureFor(this.used.reduce((sum, { instances }) => sum + instances.length, 0));
    let filled = 0;
    let ready = true;
    let order = 0;
    const casters: Mesh[] = [];
    this.frame[LAMP_COUNT_AT] = writeLamps(this.lampRows, this.lamps, this.eye, this.time);
    for (const { instances, meshes } of this.used) {
      for (const { pass, mesh, pictures } of meshes) {
        const picture =
          pictures?.frames[Math.floor(modulo(this.time / pictures.seconds, 1) * pictures.frames.length) || 0];
        const hasPicture = picture?.isReady() && !picture.loadingError;
        if (pass === 'caster') casters.push(mesh);
        else mesh.isVisible = true;
        mesh.alphaIndex = PASS_ORDER.indexOf(pass) * 1e6 + (pass === 'ground' ? -1 : 1) * order++;
        mesh.forcedInstanceCount = instances.count;
        this.draws.set(mesh, {
          firstTexel: filled / 4,
          texelsEach: instances.length / 4 / instances.count,
          picture: hasPicture ? picture : undefined,
        });
        if (!this.hasShader(pass, mesh) || (picture && !hasPicture && !picture.loadingError)) ready = false;
      }
      this.texels.set(instances.values.subarray(0, instances.length), filled);
      filled += instances.length;
    }
    texture.update(this.texels);
    this.engine.beginFrame();
    if (casters.length) this.shadowMap.draw(casters);
    this.scene.render();
    this.engine.endFrame();
    return ready;
  }

  /** Frees the GPU's copies of all models; those still wanted are made again when next drawn. */
  forgetModels(): void {
    for (const batches of this.models.values()) {
      for (const { mesh, pictures } of Object.values(batches).flatMap(({ meshes }) => meshes)) {
        mesh.dispose();
        for (const frame of pictures?.frames ?? []) frame.dispose();
      }
    }
    this.models.clear();
  }

  dispose(): void {
    this.engine.dispose();
  }

  /** If not, it is now being compiled. */
  private hasShader(pass: Pass, mesh: Mesh): boolean {
    return this.materials[pass].isReady(mesh, mesh.hasThinInstances, mesh.subMeshes[0]);
  }

  private batchOf(model: Model, role: Role): Batch {
    const batches = this.models.get(model) ?? {};
    this.models.set(model, batches);
    return (batches[role] ??= this.newBatch(modelMeshes(this.scene, model, role), poseNodes(model.nodes)));
  }

  private newBatch(meshes: PassMesh[], atRest: Batch['atRest'] = []): Batch {
    for (const { pass, mesh } of meshes) {
      mesh.material = this.materials[pass];
      mesh.isVisible = false;
    }
    return { meshes, instances: new InstanceData(), atRest };
  }

  private addInstance(batch: Batch): InstanceData {
    if (batch.instances.count++ === 0) this.used.push(batch);
    return batch.instances;
  }

  private textureFor(values: number): RawTexture {
    if (this.texture && values <= this.texels.length) return this.texture;
    const rows = 2 ** Math.ceil(Math.log2(Math.max(4, values / 4 / TEXTURE_WIDTH)));
    this.texels = new Float32Array(rows * TEXTURE_WIDTH * 4);
    this.texture?.dispose();
    const { TEXTURE_NEAREST_SAMPLINGMODE: nearest, TEXTURETYPE_FLOAT: float } = Constants;
    const texture = RawTexture.CreateRGBATexture(
      this.texels,
      TEXTURE_WIDTH,
      rows,
      this.scene,
      false,
      false,
      nearest,
      float,
    );
    for (const material of Object.values(this.materials)) material.setTexture('instances', texture);
    return (this.texture = texture);
  }
}
