varying vec3 point;
varying vec2 corner;
flat varying vec4 colour;
// Whether it glows, its least radius in pixels, and a seed for its shape.
flat varying vec4 style;

void main() {
  float billow = texture2D(noise, corner * 0.11 + style.z * vec2(1.0, 7.0)).r;
  float reach = length(corner);
  float body = smoothstep(1.0, 0.25, reach + (0.62 - billow) * reach * 0.9) * smoothstep(1.0, 0.85, reach);
  vec3 smoke = throughAir(daylight(colour.rgb * (0.7 + 0.5 * billow + 0.12 * corner.y), vec3(0.0, 1.0, 0.0)), point);
  vec3 fire = mix(colour.rgb, vec3(1.0, 0.97, 0.82), body * body * 0.75);
  gl_FragColor = vec4(style.x > 0.0 ? fire : smoke, colour.a * body);
  gl_FragDepth = depthOf(point, 0.995);
  if (point.y + EYE_HEIGHT < 0.0) discard;
}
