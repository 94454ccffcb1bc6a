varying vec2 corner;
varying vec2 height;
varying vec4 air;
flat varying vec4 colour;
// Its kind, its least radius in pixels, and a seed for its shape.
flat varying vec4 style;

// SPRITE_KINDS, of stage.ts.
const float FIRE = 1.0, GLOW = 2.0, DISC = 3.0, FOAM = 4.0;

// The colour is given already multiplied by the opacity, so that a glow can add light without hiding anything.
void main() {
  float reach = length(corner);
  vec3 light = daylight(vec3(0.0, 1.0, 0.0), 1.0);
#ifdef CLOUD
  vec4 billow = texture2D(noise, corner * 0.2 + style.z * vec2(1.0, 7.0)) - 0.5;
  float body = smoothstep(0.95, 0.5, reach - 1.1 * billow.r) * smoothstep(1.0, 0.85, reach);
  float lit = clamp(colour.r + 0.5 * height.y + 1.1 * billow.r - 0.25 * billow.b, 0.0, 1.0);
  vec3 seen = through(air, mix(vec3(0.6, 0.65, 0.74), vec3(1.03, 1.03, 1.02), lit) * light);
  gl_FragColor = vec4(seen, 1.0) * colour.a * body * smoothstep(0.0, 0.3, height.x);
#else
  float kind = style.x;
  float billow = texture2D(noise, corner * (kind == FOAM ? 0.5 : kind == FIRE ? 0.22 : 0.11) + style.z * vec2(1.0, 7.0)).r;
  float body = smoothstep(1.0, 0.1, reach + (0.62 - billow) * reach * 0.9) * smoothstep(1.0, 0.85, reach);
  vec3 seen = through(air, colour.rgb * (0.8 + 0.3 * billow + 0.14 * height.y) * light);
  if (kind == FIRE) seen = mix(colour.rgb * (0.55 + body * 0.6), vec3(1.0, 0.97, 0.82), smoothstep(0.25, 0.75, body * (0.1 + billow)));
  else if (kind == GLOW) {
    body = pow(max(1.0 - reach, 0.0), 2.0);
    seen = colour.rgb + body * 0.6;
  } else if (kind == DISC) body = smoothstep(1.0, 0.96, reach) * (0.7 + 0.3 * sin(4.0 * atan(corner.y, corner.x)) + 0.5 * smoothstep(0.85, 0.9, reach));
  else if (kind == FOAM) body *= smoothstep(0.25, 0.7, billow + 0.3 * corner.y * corner.y);
  gl_FragColor = vec4(seen, kind == GLOW ? 0.25 : 1.0) * colour.a * body * smoothstep(0.0, 0.1, height.x);
#endif
}
