import { doubled } from '#shared/model/columns';
import type { Transform } from '#shared/geometry/transform';
import type { Vec3 } from '#shared/geometry/vec3';

const NOWHERE: Transform = { right: [0, 0, 0], up: [0, 0, 0], forward: [0, 0, 0], position: [0, 0, 0] };

/** Texels, four numbers each, that describe the copies of one mesh in one frame. */
export class InstanceData {
  values = new Float32Array(64);
  length = 0;
  count = 0;

  push(a: number, b: number, c: number, d: number): void {
    if (this.length === this.values.length) this.values = doubled(this.values);
    const { values } = this;
    values[this.length++] = a;
    values[this.length++] = b;
    values[this.length++] = c;
    values[this.length++] = d;
  }

  pushVector(vector: Vec3, last: number): void {
    this.push(vector[0], vector[1], vector[2], last);
  }

  /** A point relative to the eye, subtracted while both still have 64 bits. */
  pushPoint(point: Vec3, eye: Vec3, last: number): void {
    this.push(point[0] - eye[0], point[1] - eye[1], point[2] - eye[2], last);
  }

  /** Null, a hidden part, is all zeros. */
  pushTransform(transform: Transform | null): void {
    const { right, up, forward, position } = transform ?? NOWHERE;
    this.pushVector(right, position[0]);
    this.pushVector(up, position[1]);
    this.pushVector(forward, position[2]);
  }

  clear(): void {
    this.length = this.count = 0;
  }
}
