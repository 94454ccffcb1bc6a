uniform sampler2D noise;

// Logarithmic, so that one depth buffer serves from the cockpit to the horizon.
float depthOf(vec3 point, float bias) {
  return log2(1.0 + max(dot(point, VIEW_FORWARD), 0.0) * bias) / 23.0;
}

// Nearly full at the visibility. The air between the camera and its subject counts as clear.
float haze(float range) {
  float reach = max(range - CLEAR_RANGE, 0.0) / VISIBILITY;
  return 1.0 - exp(-1.7 * reach * sqrt(reach));
}

vec3 daylight(vec3 colour, vec3 normal) {
  float sun = max(dot(normal, SUN), 0.0) * (1.0 - 0.6 * GLOOM);
  vec3 ambient = mix(vec3(0.40, 0.39, 0.37), vec3(0.54, 0.57, 0.63), normal.y * 0.5 + 0.5);
  return colour * (ambient + sun * vec3(0.60, 0.56, 0.48)) * mix(vec3(1.0), vec3(0.17, 0.21, 0.32), NIGHT);
}

// The game's maps are painted in pure colours. This eases them toward nature's, lets water mirror the sky at a
// glancing angle, and mottles the ground lightly, which gives a sense of height and speed.
vec3 landscape(vec3 colour, vec3 point) {
  float water = smoothstep(0.15, 0.4, colour.b - max(colour.r, colour.g));
  colour = mix(colour, vec3(0.12, 0.42, 0.72) * colour.b + vec3(colour.rg * 0.6, 0.04), water * 0.9);
  colour = mix(colour, vec3(dot(colour, vec3(0.3, 0.59, 0.11))), 0.14);
  colour = mix(colour, vec3(0.55, 0.68, 0.82), water * 0.4 * pow(1.0 - min(abs(point.y) / length(point), 1.0), 8.0));
  vec2 place = point.xz + GROUND_ORIGIN;
  float grain = texture2D(noise, place / 16384.0).r + texture2D(noise, place / 512.0).r + texture2D(noise, place / 32.0).r * 0.6 - 1.3;
  return colour * (1.0 + 0.24 * grain);
}

vec3 throughLayers(vec3 colour, vec3 direction, float range) {
  float rise = abs(direction.y) < 1e-5 ? 1e-5 : direction.y;
  for (int n = 0; n < LAYER_COUNT; n++) {
    // The farthest layer first.
    vec2 layer = LAYER((rise > 0.0 ? LAYER_COUNT - 1 - n : n));
    vec2 crossings = (layer - EYE_HEIGHT) / rise;
    float entry = max(min(crossings.x, crossings.y), CLEAR_RANGE);
    float inside = max(min(max(crossings.x, crossings.y), range) - entry, 0.0);
    vec2 place = direction.xz * entry + CLOUD_ORIGIN;
    float billow = texture2D(noise, place / 16384.0).r;
    float cover = 0.95 * (1.0 - exp(-inside * mix(0.002, 0.016, smoothstep(0.25, 0.65, billow))));
    float height = (EYE_HEIGHT + rise * entry - layer.x) / max(layer.y - layer.x, 1.0);
    vec3 cloud = mix(vec3(0.80 - 0.38 * billow), vec3(0.70 + 0.42 * billow), clamp(height, 0.0, 1.0));
    cloud *= mix(vec3(0.97, 0.98, 1.02), vec3(0.10, 0.12, 0.18), NIGHT);
    colour = mix(colour, mix(cloud, HAZE_COLOUR, haze(entry)), cover);
  }
  return colour;
}

// Haze and overcast layers between the eye and a point.
vec3 throughAir(vec3 colour, vec3 point) {
  float range = length(point);
  return throughLayers(mix(colour, HAZE_COLOUR, haze(range)), point / range, range);
}
