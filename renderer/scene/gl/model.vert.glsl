attribute vec3 position;
attribute vec3 normal;
attribute vec4 paint;
attribute vec2 tags;

varying vec3 point;
varying vec3 facing;
varying vec4 colour;
flat varying int flags;
flat varying float isObject;

vec3 turn(vec3 v, vec4 x, vec4 y, vec4 z) {
  return x.xyz * v.x + y.xyz * v.y + z.xyz * v.z;
}

// The layout of an instance is that of Stage.model.
void main() {
  vec4 right = instanceTexel(0), up = instanceTexel(1), forward = instanceTexel(2);
  vec4 remainder = instanceTexel(3), tint = instanceTexel(4);
  point = turn(position, right, up, forward) + vec3(right.w, up.w, forward.w);
  point += remainder.xyz;
  facing = turn(normal, right, up, forward);
  colour = vec4(mix(paint.rgb, tint.rgb * (0.35 + 0.85 * dot(paint.rgb, vec3(0.33))), tint.a), paint.a);
  flags = int(tags.y);
  isObject = remainder.w;
  gl_Position = toClip(toView(point));
#ifdef LIGHTS
  gl_PointSize = clamp(FOCAL * 1.6 / gl_Position.w, 2.0 + 1.5 * NIGHT, 14.0);
#endif
}
