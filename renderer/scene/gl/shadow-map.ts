import { Constants } from '@babylonjs/core/Engines/constants';
import type { RenderTargetWrapper } from '@babylonjs/core/Engines/renderTargetWrapper';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';

const SIZE = 512;

/** The depth of one aircraft as the sun sees it, by which it shades itself. */
export class ShadowMap {
  readonly texture: BaseTexture;
  private readonly target: RenderTargetWrapper;

  constructor(private readonly scene: Scene) {
    this.target = scene
      .getEngine()
      .createRenderTargetTexture(SIZE, { generateDepthBuffer: false, noColorAttachment: true });
    this.texture = new BaseTexture(scene, this.target.createDepthStencilTexture(Constants.LESS, true, false));
    this.texture.anisotropicFilteringLevel = 1;
  }

  draw(meshes: Mesh[]): void {
    const engine = this.scene.getEngine();
    engine.bindFramebuffer(this.target);
    engine.setDepthWrite(true);
    engine.clear(null, false, true, false);
    this.scene.resetCachedMaterial();
    for (const mesh of meshes) mesh.render(mesh.subMeshes[0], false);
    engine.unBindFramebuffer(this.target, true);
  }
}
