attribute vec3 position;

varying vec3 point;
varying vec2 corner;
flat varying vec4 colour;
flat varying vec4 style;

void main() {
  vec4 centre = instanceTexel(0);
  colour = instanceTexel(1);
  style = instanceTexel(2);
  float radius = max(centre.w, style.y * dot(centre.xyz, VIEW_FORWARD) / FOCAL);
  corner = position.xy;
  point = centre.xyz + (VIEW_RIGHT * corner.x + VIEW_UP * corner.y) * radius;
  gl_Position = toClip(toView(point));
}
