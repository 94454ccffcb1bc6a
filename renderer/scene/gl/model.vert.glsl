attribute vec3 position;
attribute vec3 normal;
attribute vec4 paint;
attribute vec2 tags;
attribute vec2 place;
attribute vec4 motion;

varying vec3 point;
varying vec3 facing;
varying vec4 colour;
varying vec2 onPicture;
flat varying int flags;
flat varying float tinted;
#ifdef WIRE
varying vec3 within;
#endif

const int HEADER_TEXELS = 5;

// Three texels hold a transform: its axes, with its position in their last parts.
mat4x3 transformAt(int texel) {
  vec4 right = instanceTexel(texel), up = instanceTexel(texel + 1), forward = instanceTexel(texel + 2);
  return mat4x3(right.xyz, up.xyz, forward.xyz, vec3(right.w, up.w, forward.w));
}

// A plant leans with the wind and rocks about that; its leaves flutter. All rates fit the periods of TIME and GROUND_ORIGIN.
vec3 plantOffset(vec3 root) {
  const float TURN = 6.2831853;
  float speed = length(WIND.xz);
  float sway = speed / (speed + 8.0) * 2.0;
  float phase = dot(root.xz + GROUND_ORIGIN, vec2(260.0, 170.0) * TURN / 16384.0);
  float gust = 0.7 + 0.3 * sin(TIME * TURN * 0.3 + phase) + 0.12 * sin(TIME * TURN * 0.77 + 2.0 * phase);
  vec3 lean = vec3(WIND.x, 0.0, WIND.z) / max(speed, 0.01) * gust * motion.z;
  vec3 flutter = sin(TIME * TURN * vec3(1.3, 1.7, 1.1) + position.yzx * 1.1 + phase) * motion.w;
  return VIEW_RIGHT * motion.x + VIEW_UP * motion.y + sway * (lean + flutter);
}

// The layout of an instance is that of Stage.model.
void main() {
  vec3 local = position;
  facing = normal;
  bool hidden = false;
  if (TEXELS_EACH > HEADER_TEXELS) {
    mat4x3 part = transformAt(HEADER_TEXELS + 3 * int(tags.x));
    hidden = part[0] == vec3(0.0);
    local = part * vec4(position, 1.0);
    facing = part * vec4(normal, 0.0);
  }
  mat4x3 whole = transformAt(0);
  point = whole * vec4(local, 0.0) + whole[3];
  point += instanceTexel(3).xyz;
  facing = whole * vec4(facing, 0.0);
  flags = int(tags.y);
  if ((flags & HAIRLINE) != 0) {
    point += facing * 0.6 * abs(dot(point, VIEW_FORWARD)) / FOCAL;
    facing = vec3(0.0, 1.0, 0.0);
  }
  if ((flags & PLANT) != 0) point += plantOffset(whole[3]) * length(whole[1]);
#ifdef WIRE
  within = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
#endif
  vec4 tint = instanceTexel(4);
  tinted = tint.a;
  onPicture = place;
#ifdef SHADOW
  colour = tint;
#else
  colour = vec4(mix(paint.rgb, tint.rgb * (0.45 + 0.75 * dot(paint.rgb, vec3(0.33))), tint.a), paint.a);
#endif
  gl_Position = toClip(toView(point));
#ifdef LIGHTS
  // A light has no normal. In its place stand the start and end of its flash, and whether it is faint.
  float phase = fract(TIME * 2.0);
  hidden = hidden || tint.a > 0.6 || phase < normal.x || phase >= normal.y;
  colour = vec4(paint.rgb, mix(normal.z > 0.0 ? 0.8 * smoothstep(5000.0, 2000.0, length(point)) : 1.0, 1.0, NIGHT));
  gl_PointSize = clamp(FOCAL * (0.7 + 1.1 * NIGHT) / gl_Position.w, 2.5 + 2.0 * NIGHT, 12.0 + 14.0 * NIGHT);
#endif
  if (hidden) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
}
