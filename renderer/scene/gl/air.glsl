uniform sampler2D noise;

// Nearly full at the visibility. The air between the camera and its subject counts as clear.
float haze(float range) {
  float reach = max(range - CLEAR_RANGE, 0.0) / VISIBILITY;
  return 1.0 - exp(-1.7 * reach * sqrt(reach));
}

// Haze and cloud are darker below the horizon, so that it shows in any weather. `rise` is the sine of the elevation.
float belowHorizon(float rise) {
  return 1.0 - smoothstep(0.006, -0.006, rise) * (0.07 + 0.3 * NIGHT + 0.13 * sqrt(abs(rise)));
}

// The light of sky, ground and sun on a face. `sunlit` is 0 in shadow.
vec3 daylight(vec3 normal, float sunlit) {
  float sun = max(dot(normal, SUN), 0.0) * sunlit * (1.0 - 0.7 * GLOOM);
  vec3 ambient = mix(0.37 + 0.1 * GROUND_COLOUR, vec3(0.55, 0.59, 0.67) + 0.1 * GLOOM, normal.y * 0.5 + 0.5);
  return (ambient + sun * vec3(0.72, 0.65, 0.53)) * mix(vec3(1.0), vec3(0.17, 0.21, 0.32), NIGHT);
}

// Adds the overcast layers that lie within `range`. An `air` is the light that it adds, and the share that it lets through.
vec4 withLayers(vec4 air, vec3 direction, float range) {
  float rise = abs(direction.y) < 1e-5 ? 1e-5 : direction.y;
  for (int n = 0; n < LAYER_COUNT; n++) {
    // The farthest layer first.
    vec2 layer = LAYER((rise > 0.0 ? LAYER_COUNT - 1 - n : n));
    vec2 crossings = (layer - EYE_HEIGHT) / rise;
    float entry = max(min(crossings.x, crossings.y), CLEAR_RANGE);
    float inside = max(min(max(crossings.x, crossings.y), range) - entry, 0.0);
    vec2 place = direction.xz * entry + CLOUD_ORIGIN;
    float billow = texture2D(noise, place / 8192.0).r;
    float cover = 0.95 * (1.0 - exp(-inside * mix(0.002, 0.016, smoothstep(0.25, 0.65, billow))));
    float height = (EYE_HEIGHT + rise * entry - layer.x) / max(layer.y - layer.x, 1.0);
    vec3 cloud = vec3(mix(0.84 - 0.42 * billow, 0.72 + 0.62 * billow, clamp(height, 0.0, 1.0)));
    cloud *= mix(vec3(0.97, 0.98, 1.02), vec3(0.10, 0.12, 0.18), NIGHT);
    air = mix(air, vec4(mix(cloud, HAZE_COLOUR, haze(entry)) * belowHorizon(rise), 0.0), cover);
  }
  return air;
}

// The air between the eye and a point. Straight down, a trace of the ground always shows, to judge height by.
vec4 airTo(vec3 point) {
  float range = length(point);
  vec3 direction = point / range;
  float thick = haze(range) * (1.0 + 0.2 * min(direction.y, 0.0));
  return withLayers(vec4(HAZE_COLOUR * belowHorizon(direction.y) * thick, 1.0 - thick), direction, range);
}

vec3 through(vec4 air, vec3 colour) {
  return colour * air.a + air.rgb;
}
