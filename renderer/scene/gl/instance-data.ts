import { doubled } from '#shared/columns';
import type { Vec3 } from '#shared/geometry/vec3';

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

  clear(): void {
    this.length = this.count = 0;
  }
}
