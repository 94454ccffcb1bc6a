varying vec3 ray;

float gridLines(vec2 place, float spacing) {
  vec2 cell = place / spacing;
  vec2 pixel = fwidth(cell);
  vec2 line = 1.0 - min(abs(fract(cell + 0.5) - 0.5) / pixel, 1.0);
  return max(line.x, line.y) * (1.0 - smoothstep(0.02, 0.15, max(pixel.x, pixel.y)));
}

// The sky, or with PLAIN the endless ground at height 0.
void main() {
  vec3 direction = normalize(ray);
#ifdef PLAIN
  vec3 point = direction * EYE_HEIGHT / max(-direction.y, 1e-6);
  vec3 ground = landscape(GROUND_COLOUR + GRID * 0.08 * gridLines(point.xz + GROUND_ORIGIN, 1024.0), vec3(0.0, 1.0, 0.0), point);
  gl_FragColor = vec4(through(airTo(point), ground), 1.0);
#else
  float rise = max(direction.y, 1e-4);
  float sunward = max(dot(direction, SUN), 0.0);
  vec3 sky = mix(HAZE_COLOUR, SKY_COLOUR, 1.0 - exp(-4.5 * rise));
  sky += vec3(1.0, 0.93, 0.78) * (smoothstep(0.99985, 0.99992, sunward) + 0.0006 / (1.002 - sunward) * (1.0 - 0.7 * NIGHT));
  if (NIGHT > 0.0) {
    vec3 cell = direction * 260.0;
    float luck = fract(sin(dot(floor(cell), vec3(12.9898, 78.233, 37.719))) * 43758.5453);
    sky += step(0.994, luck) * smoothstep(0.45, 0.0, length(fract(cell) - 0.5)) * smoothstep(0.0, 0.25, rise);
  }
  // Haze thins with height, so a ray to the sky meets about 2 km of it overhead; clouds may lie at any range.
  float thick = haze(CLEAR_RANGE + 2000.0 / rise);
  vec4 air = vec4(HAZE_COLOUR * belowHorizon(direction.y) * thick, 1.0 - thick);
  gl_FragColor = vec4(through(withLayers(air, direction, 1e7), sky), 1.0);
#endif
}
