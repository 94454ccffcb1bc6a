attribute vec3 position;
varying vec3 ray;

void main() {
  vec2 across = position.xy * HALF_VIEWPORT / FOCAL;
  ray = VIEW_FORWARD + VIEW_RIGHT * across.x + VIEW_UP * across.y;
  gl_Position = vec4(position.xy, 0.0, 1.0);
#ifdef PLAIN
  // The near plane cuts off what is above the horizon.
  gl_Position.z = -1.0 - 0.2 * ray.y;
#endif
}
