attribute vec3 position;

varying vec3 point;
varying vec4 colour;

// One segment, widened on the screen. position.x picks the end and position.y the side.
void main() {
  vec4 from = instanceTexel(0), to = instanceTexel(1);
  vec3 a = toView(from.xyz), b = toView(to.xyz);
  colour = instanceTexel(2);
  if (max(a.z, b.z) < 2.0 * NEAR) {
    gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    return;
  }
  float atNear = (2.0 * NEAR - a.z) / (b.z - a.z);
  float start = a.z < 2.0 * NEAR ? atNear : 0.0, end = b.z < 2.0 * NEAR ? atNear : 1.0;
  vec3 first = mix(a, b, start), last = mix(a, b, end);
  vec2 along = normalize(last.xy / last.z - first.xy / first.z + vec2(1e-9, 0.0));
  point = mix(from.xyz, to.xyz, position.x < 0.0 ? start : end);
  gl_Position = toClip(position.x < 0.0 ? first : last);
  gl_Position.xy += vec2(-along.y, along.x) * position.y * from.w * 0.5 / HALF_VIEWPORT * gl_Position.w;
}
