varying vec3 point;
varying vec4 colour;

// Lines are the debrief's own marks, so no weather hides them.
void main() {
  gl_FragColor = colour;
  gl_FragDepth = depthOf(point, 0.998);
}
