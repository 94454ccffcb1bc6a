uniform highp sampler2D instances;

vec4 instanceTexel(int offset) {
  int at = FIRST_TEXEL + gl_InstanceID * TEXELS_EACH + offset;
  return texelFetch(instances, ivec2(at % 1024, at / 1024), 0);
}

vec3 toView(vec3 point) {
  return vec3(dot(point, VIEW_RIGHT), dot(point, VIEW_UP), dot(point, VIEW_FORWARD));
}

vec4 toClip(vec3 view) {
  return vec4(view.xy * FOCAL / HALF_VIEWPORT, view.z * 0.999 - 2.0 * NEAR, view.z);
}
