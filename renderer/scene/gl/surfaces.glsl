// Two rows a lamp: its place and radius, and its colour. The size is that of lamps.ts.
uniform vec4 lamps[64];

vec3 lamplight(vec3 point, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < LAMP_COUNT; i++) {
    vec3 toLamp = lamps[2 * i].xyz - point;
    float range = length(toLamp);
    sum += lamps[2 * i + 1].rgb * max(1.0 - range / lamps[2 * i].w, 0.0) * max(0.25 + 0.75 * dot(normal, toLamp) / range, 0.0);
  }
  return min(sum, 1.2) * mix(0.3, 1.0, NIGHT);
}

// What a mirror shows in a direction.
vec3 surroundings(vec3 direction) {
  vec3 sky = mix(HAZE_COLOUR * 1.15, mix(SKY_COLOUR, HAZE_COLOUR, 0.25 + 0.75 * GLOOM), sqrt(abs(direction.y)));
  return mix(HAZE_COLOUR * (0.25 + 0.2 * GROUND_COLOUR), sky, smoothstep(-0.08, 0.02, direction.y));
}

vec3 sunlight() {
  return vec3(1.0, 0.95, 0.84) * (1.0 - GLOOM) * (1.0 - 0.7 * NIGHT);
}

// The game's maps are painted in flat, pure colours. This keeps each hue, and adds fields and grain to land, and waves
// and a glint to water, at scales that show height from far and speed from near.
vec3 landscape(vec3 colour, vec3 normal, vec3 point) {
  float water = smoothstep(0.15, 0.4, colour.b - max(colour.r, colour.g)) * step(0.99, normal.y);
  float green = smoothstep(0.0, 0.2, colour.g - colour.b) * smoothstep(0.93, 1.0, normal.y);
  colour = mix(colour, vec3(0.08, 0.36, 0.64) * colour.b + vec3(colour.rg * 0.6, 0.04), water * 0.9);
  colour = mix(colour, vec3(dot(colour, vec3(0.3, 0.59, 0.11))), 0.14);

  vec2 place = point.xz + GROUND_ORIGIN;
  vec4 far = texture2D(noise, place / 16384.0) - 0.5;
  vec4 middle = texture2D(noise, place / 2048.0, -1.0) - 0.5;
  // From far off, its repeats would show.
  vec4 near = (texture2D(noise, place / 64.0 + water * TIME * 0.02, -1.0) - 0.5) * smoothstep(1100.0, 150.0, length(point));
  colour *= 1.0 + 0.3 * far.r + 0.22 * middle.r + (0.22 + 0.25 * green) * (near.r + 0.6 * near.b);
  colour *= 1.0 + middle.g * vec3(0.5, 0.26, 0.3) * green * smoothstep(-0.08, 0.08, far.b);
  colour *= daylight(normal, 1.0) + lamplight(point, normal);

  vec3 sight = normalize(point);
  vec2 slope = 0.55 * near.ba + 0.25 * middle.ba + 0.1 * far.ba;
  vec3 mirrored = reflect(sight, normalize(vec3(slope.x, 1.0, slope.y)));
  float glancing = pow(1.0 - min(abs(sight.y - mirrored.y) * 0.5, 1.0), 5.0);
  float glint = pow(max(dot(mirrored, SUN), 0.0), 40.0);
  return mix(colour, mix(colour, mix(SKY_COLOUR, HAZE_COLOUR, 0.7), 0.6 * glancing) + 0.7 * glint * sunlight(), water);
}

// Paint has a sheen, so that a dark aircraft keeps its shape. Glass mirrors far more.
vec3 paintwork(vec3 colour, vec3 normal, vec3 point, float sunlit, bool isGlass) {
  vec3 sight = normalize(point);
  vec3 mirrored = reflect(sight, normal);
  float glancing = pow(1.0 - min(abs(dot(sight, normal)), 1.0), 3.0);
  // Moonlight is helped along, so that aircraft can be made out at night.
  vec3 light = daylight(normal, sunlit) * (1.0 + 1.1 * NIGHT) + lamplight(point, normal);
  vec3 own = isGlass ? vec3(0.05, 0.05, 0.04) + 0.1 * colour : 0.04 + 0.9 * colour;
  float mirror = isGlass ? 0.32 + 0.6 * glancing : 0.06 + 0.2 * glancing;
  float glint = pow(max(dot(mirrored, SUN), 0.0), isGlass ? 45.0 : 18.0) * (isGlass ? 1.1 : 0.26);
  return mix(own * light, surroundings(mirrored), mirror) + glint * sunlit * sunlight();
}
