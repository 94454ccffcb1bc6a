attribute vec3 position;

varying vec2 corner;
// Its height above the ground, and how far up the sprite it is, both in radii.
varying vec2 height;
varying vec4 air;
flat varying vec4 colour;
flat varying vec4 style;

// The layout of an instance is that of Stage.sprite.
void main() {
  vec4 centre = instanceTexel(0);
  colour = instanceTexel(1);
  style = instanceTexel(2);
  vec3 along = instanceTexel(3).xyz, across = instanceTexel(4).xyz;
  vec3 view = toView(centre.xyz), drawnOut = toView(along);
  float radius = max(centre.w, style.y * view.z / FOCAL);
  corner = position.xy;

  // It faces the eye, and is as long as `along` looks from there.
  vec2 seen = drawnOut.xy - view.xy * drawnOut.z / max(view.z, NEAR) + vec2(1e-5, 0.0);
  float stretch = min(length(seen), max(view.z, 0.0));
  vec2 axis = normalize(seen);
  vec2 side = vec2(-axis.y, axis.x) * corner.y;
  vec2 offset = axis * corner.x * length(vec2(radius, stretch)) + side * radius;
  bool isFlat = across != vec3(0.0);
  vec3 point = centre.xyz + (isFlat ? along * corner.x + across * corner.y : VIEW_RIGHT * offset.x + VIEW_UP * offset.y);

  height = vec2(isFlat ? 1.0 : (point.y + EYE_HEIGHT) / radius, side.x * VIEW_RIGHT.y + side.y * VIEW_UP.y);
  air = airTo(point);
  gl_Position = toClip(toView(point));
  gl_Position.z = (2.0 * depthOf(point, 0.995) - 1.0) * gl_Position.w;
}
