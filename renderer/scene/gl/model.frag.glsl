uniform sampler2D picture;

varying vec3 point;
varying vec3 facing;
varying vec4 colour;
varying vec2 onPicture;
flat varying int flags;
flat varying float tinted;
#ifdef WIRE
varying vec3 within;
#endif

void main() {
#ifdef LIGHTS
  float reach = length(gl_PointCoord - 0.5) * 2.0;
  float glow = smoothstep(1.0, 0.1, reach) * (1.0 - haze(length(point) * 0.6));
  gl_FragColor = vec4(colour.rgb + 0.35 * smoothstep(0.4, 0.0, reach), glow * colour.a);
#elif defined(WIRE)
  vec3 toEdge = within / fwidth(within);
  gl_FragColor = vec4(vec3(NIGHT * 0.8 + 0.04), 0.85 * smoothstep(1.0, 0.2, min(toEdge.x, min(toEdge.y, toEdge.z))));
#elif defined(SHADOW)
  gl_FragColor = vec4(0.0, 0.0, 0.0, colour.a * (1.0 - haze(length(point))));
#else
  // In left-handed axes the front runs clockwise, which WebGL calls the back.
  bool front = !gl_FrontFacing;
  vec3 normal = normalize(facing);
  // A face with two sides is lit on the one that shows.
  if ((flags & (DOUBLE_SIDED | PLANT)) == DOUBLE_SIDED && dot(cross(dFdx(point), dFdy(point)), normal) > 0.0) normal = -normal;
  vec4 texel = HAS_PICTURE ? texture2D(picture, onPicture) : vec4(1.0);
  vec4 surface = colour * vec4(texel.rgb, 1.0);
  bool textured = (flags & TEXTURED) != 0;
#ifdef OBJECT
  float glint = max(dot(reflect(normalize(point), normal), SUN), 0.0);
  // Moonlight is helped along, so that aircraft can be made out at night.
  vec3 shaded = daylight(surface.rgb, normal) * (1.0 + 1.1 * NIGHT) + 0.16 * pow(glint, 24.0) * (1.0 - 0.6 * NIGHT);
  // A model that has become its team's symbol must show in any light and any weather.
  float symbol = smoothstep(0.6, 0.9, tinted);
#else
  vec3 shaded = daylight(textured ? surface.rgb : landscape(surface.rgb, point), normal);
  float symbol = 0.0;
#endif
  if ((flags & MISTY) != 0) {
    float billow = texture2D(noise, (point.xz + point.y + GROUND_ORIGIN) / 8192.0).r;
    float body = (flags & DOUBLE_SIDED) != 0 ? 1.0 : smoothstep(0.0, 0.55, abs(dot(normal, normalize(point))));
    surface.a *= body * smoothstep(0.15, 0.65, billow) * smoothstep(CLEAR_RANGE, CLEAR_RANGE + 150.0, length(point)) * 1.25;
    shaded = daylight(vec3(0.95 + 0.3 * billow), normalize(normal + vec3(0.0, 1.4, 0.0)));
  }
  vec3 seen = throughAir((flags & BRIGHT) != 0 ? surface.rgb : shaded, point);
  gl_FragColor = vec4(mix(seen, surface.rgb * (0.85 + 0.25 * dot(normal, SUN)), symbol), surface.a);
  if (textured && texel.a < 0.4) discard;
#endif
#ifdef GHOST
  gl_FragColor.a = 0.45;
#endif
#ifndef GROUND
  gl_FragDepth = depthOf(point, DEPTH_BIAS);
#endif
#ifdef CULL
  if (!front && (flags & DOUBLE_SIDED) == 0) discard;
#endif
#ifdef OBJECT
  // The endless ground has no depth, so what sinks below it is cut off here.
  if (point.y + EYE_HEIGHT < -0.2) discard;
#endif
}
