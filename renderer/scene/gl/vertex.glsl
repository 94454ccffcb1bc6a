uniform highp sampler2D instances;
// Where this draw's first instance stands in the texture, and the texels that each one takes.
uniform vec2 instanceSpan;

vec4 instanceTexel(int offset) {
  int at = int(instanceSpan.x) + gl_InstanceID * int(instanceSpan.y) + offset;
  return texelFetch(instances, ivec2(at % 1024, at / 1024), 0);
}

vec3 toView(vec3 point) {
  return vec3(dot(point, VIEW_RIGHT), dot(point, VIEW_UP), dot(point, VIEW_FORWARD));
}

vec4 toClip(vec3 view) {
  return vec4(view.xy * FOCAL / HALF_VIEWPORT, view.z * 0.999 - 2.0 * NEAR, view.z);
}
