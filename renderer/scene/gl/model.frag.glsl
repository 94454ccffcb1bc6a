varying vec3 point;
varying vec3 facing;
varying vec4 colour;
flat varying int flags;
flat varying float isObject;

const int BRIGHT = 1;
const int DOUBLE_SIDED = 2;

void main() {
#ifdef LIGHTS
  float glow = smoothstep(0.5, 0.12, length(gl_PointCoord - 0.5)) * (1.0 - haze(length(point) * 0.6));
  gl_FragColor = vec4(colour.rgb, glow);
  gl_FragDepth = depthOf(point, 0.99);
#else
  // In left-handed axes the front runs clockwise, which WebGL calls the back.
  bool front = !gl_FrontFacing;
  vec3 normal = normalize(facing) * (front ? 1.0 : -1.0);
  vec3 shaded = daylight(isObject > 0.0 ? colour.rgb : mottled(colour.rgb, point), normal);
  if (isObject > 0.0) {
    float glint = max(dot(reflect(normalize(point), normal), SUN), 0.0);
    shaded += 0.18 * pow(glint, 24.0) * (1.0 - NIGHT);
  }
  gl_FragColor = vec4(throughAir((flags & BRIGHT) != 0 ? colour.rgb : shaded, point), colour.a);
#ifndef GROUND
  gl_FragDepth = depthOf(point, DEPTH_BIAS);
  // The endless ground has no depth, so what sinks below it is cut off here.
  if ((!front && (flags & DOUBLE_SIDED) == 0) || (isObject > 0.0 && point.y + EYE_HEIGHT < -0.2)) discard;
#endif
#endif
}
