attribute vec3 position;
attribute vec3 normal;
attribute vec4 paint;
attribute vec2 tags;
attribute vec2 place;
attribute vec4 reach;
#ifdef PLANT
attribute vec4 motion;
attribute vec4 branch;
attribute vec4 coarser;
#endif

varying vec3 point;
varying vec3 facing;
varying vec4 colour;
varying vec2 onPicture;
flat varying int flags;
flat varying float tinted;
#ifdef WIRE
varying vec3 within;
#endif
#ifdef SHADOWED
varying vec3 fromSun;
#endif

const int HEADER_TEXELS = 5;

// Three texels hold a transform: its axes, with its position in their last parts.
mat4x3 transformAt(int texel) {
  vec4 right = instanceTexel(texel), up = instanceTexel(texel + 1), forward = instanceTexel(texel + 2);
  return mat4x3(right.xyz, up.xyz, forward.xyz, vec3(right.w, up.w, forward.w));
}

// A point in the shadow map's box, which runs from −1 to 1.
vec3 seenFromSun(vec3 point) {
  vec3 side = normalize(vec3(SUN.z, 0.0, -SUN.x));
  return (point - CASTER_CENTRE) * mat3(side, cross(side, SUN), -SUN) / CASTER_RADIUS;
}

#ifdef PLANT
// A plant leans with the wind and rocks about that. Each branch swings in its own direction, and its leaves flutter.
// All rates fit the periods of TIME and GROUND_ORIGIN.
vec3 swayOf(mat4x3 whole) {
  const float TURN = 6.2831853;
  float speed = length(WIND.xz);
  float phase = dot(whole[3].xz + GROUND_ORIGIN, vec2(260.0, 170.0) * TURN / 16384.0);
  float gust = 0.7 + 0.3 * sin(TIME * TURN * 0.3 + phase) + 0.12 * sin(TIME * TURN * 0.77 + 2.0 * phase);
  vec3 lean = vec3(WIND.x, 0.0, WIND.z) / max(speed, 0.01) * gust * motion.z * length(whole[1]);
  vec3 swing = branch.xyz * sin(TIME * TURN * 0.55 + branch.w + phase);
  vec3 flutter = sin(TIME * TURN * vec3(1.3, 1.7, 1.1) + position.yzx * 1.1 + phase) * motion.w;
  return speed / (speed + 8.0) * 2.0 * (lean + whole * vec4(swing + flutter, 0.0));
}
#endif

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
  // The air up to the subject does not count, so that a map seen from above keeps its markings.
  if (reach.x > 0.0 && length(whole * vec4(reach.yzw, 1.0)) - CLEAR_RANGE > reach.x) hidden = true;
#ifdef PLANT
  float blend = instanceTexel(3).w;
  float cardSize = length(whole[1]);
  if ((flags & BILLBOARD) != 0) {
    // Of a tree's pictures from all around, only the one taken from the eye's side shows.
    if (dot(normalize(facing.xz), normalize(-whole[3].xz)) < coarser.w) hidden = true;
    facing = vec3(0.0, 1.0, 0.0);
  } else {
    point += whole * vec4(coarser.xyz * blend, 0.0);
    cardSize *= mix(1.0, coarser.w, blend);
  }
  point += (VIEW_RIGHT * motion.x + VIEW_UP * motion.y) * cardSize + swayOf(whole);
#endif
#ifdef WIRE
  within = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
#endif
  vec4 tint = instanceTexel(4);
  tinted = tint.a;
  onPicture = place;
#if defined(SHADOW) || defined(WIRE)
  colour = tint;
#else
  colour = vec4(mix(paint.rgb, tint.rgb * (0.45 + 0.75 * dot(paint.rgb, vec3(0.33))), tint.a), paint.a);
#endif
  gl_Position = toClip(toView(point));
#ifdef CASTER
  gl_Position = vec4(seenFromSun(point), 1.0);
#elif defined(SHADOWED)
  // A little off the face and toward the sun, so that it does not shade itself.
  fromSun = seenFromSun(point + (normalize(facing) + 3.0 * SUN) * CASTER_RADIUS * 0.011);
#elif defined(LIGHTS)
  // A light has no normal. In its place stand the start and end of its flash, and whether it is faint.
  float phase = fract(TIME * 2.0);
  hidden = hidden || tint.a > 0.6 || phase < normal.x || phase >= normal.y;
  colour = vec4(paint.rgb, mix(normal.z > 0.0 ? 0.8 * smoothstep(5000.0, 2000.0, length(point)) : 1.0, 1.0, NIGHT));
  gl_PointSize = clamp(FOCAL * (0.7 + 1.1 * NIGHT) / gl_Position.w, max((2.5 + 2.0 * NIGHT) * PIXEL_RATIO, 1.5), (12.0 + 14.0 * NIGHT) * PIXEL_RATIO);
#endif
  if (hidden) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
}
