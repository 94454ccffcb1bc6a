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
#ifdef SHADOWED
uniform highp sampler2DShadow shadowMap;
varying vec3 fromSun;
#endif

void main() {
#ifdef CASTER
  gl_FragColor = vec4(0.0);
#elif defined(LIGHTS)
  float reach = length(gl_PointCoord - 0.5) * 2.0;
  float glow = smoothstep(1.0, 0.1, reach) * (1.0 - haze(length(point) * 0.6));
  gl_FragColor = vec4(colour.rgb + 0.35 * smoothstep(0.4, 0.0, reach), glow * colour.a);
#elif defined(WIRE)
  vec3 toEdge = within / fwidth(within);
  vec3 ink = tinted > 0.0 ? colour.rgb : vec3(NIGHT * 0.8 + 0.04);
  gl_FragColor = vec4(ink, 0.85 * smoothstep(1.0, 0.2, min(toEdge.x, min(toEdge.y, toEdge.z))));
#elif defined(SHADOW)
  gl_FragColor = vec4(0.0, 0.0, 0.0, colour.a * (1.0 - haze(length(point))));
#else
  // In left-handed axes the front runs clockwise, which WebGL calls the back.
  bool front = !gl_FrontFacing;
  vec3 normal = normalize(facing);
#ifndef PLANT
  // A face with two sides is lit on the one that shows.
  if ((flags & DOUBLE_SIDED) != 0 && dot(cross(dFdx(point), dFdy(point)), normal) > 0.0) normal = -normal;
#endif
  vec4 texel = HAS_PICTURE ? texture2D(picture, onPicture) : vec4(1.0);
  vec4 surface = colour * vec4(texel.rgb, 1.0);
  bool textured = (flags & TEXTURED) != 0;
  float sunlit = 1.0;
#ifdef SHADOWED
  if (all(lessThan(abs(fromSun), vec3(1.0)))) sunlit = textureLod(shadowMap, fromSun * 0.5 + 0.5, 0.0);
#endif
#ifdef OBJECT
  vec3 shaded = paintwork(surface.rgb, normal, point, sunlit, (flags & GLASS) != 0);
#elif defined(GROUND)
  vec3 shaded = landscape(surface.rgb, normal, point);
#else
  vec3 shaded = surface.rgb * (daylight(normal, sunlit) + lamplight(point, normal));
#ifndef PLANT
  if (!textured) shaded = landscape(surface.rgb, normal, point);
#endif
#endif
  gl_FragColor = vec4(through(airTo(point), (flags & BRIGHT) != 0 ? surface.rgb : shaded), surface.a);
#ifdef OBJECT
  // A model that has become its team's symbol must show in any light and any weather.
  gl_FragColor.rgb = mix(gl_FragColor.rgb, surface.rgb * (0.85 + 0.25 * dot(normal, SUN)), smoothstep(0.6, 0.9, tinted));
#endif
#ifndef GROUND
  if (textured && texel.a < 0.4) discard;
#endif
#endif
#ifdef GHOST
  gl_FragColor.a = 0.45;
#endif
#ifdef DEPTH_BIAS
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
