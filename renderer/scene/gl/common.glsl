precision highp float;
precision highp int;

// Every position here is relative to the eye, which keeps 32 bits exact near the camera anywhere on a map.
// The order of these rows is that of frame-uniforms.ts.
uniform vec4 frame[15];
#define VIEW_RIGHT frame[0].xyz
#define VIEW_UP frame[1].xyz
#define VIEW_FORWARD frame[2].xyz
#define HALF_VIEWPORT vec2(frame[0].w, frame[1].w)
#define FOCAL frame[2].w
#define EYE_HEIGHT frame[3].y
#define GROUND_ORIGIN frame[3].xz
#define CLEAR_RANGE frame[3].w
#define SUN frame[4].xyz
#define NIGHT frame[4].w
#define HAZE_COLOUR frame[5].rgb
#define VISIBILITY frame[5].w
#define SKY_COLOUR frame[6].rgb
#define GLOOM frame[6].w
#define GROUND_COLOUR frame[7].rgb
#define GRID frame[7].w
#define CLOUD_ORIGIN frame[8].xy
#define LAYER_COUNT int(frame[8].z)
#define TIME frame[8].w
#define LAYER(i) frame[9 + i].xy
#define PIXEL_RATIO frame[9].z
#define WIND frame[13].xyz
#define LAMP_COUNT int(frame[13].w)
#define CASTER_CENTRE frame[14].xyz
#define CASTER_RADIUS frame[14].w

// Set for each draw call: where its instances stand in the instance texture, and whether it has a picture.
uniform vec4 draw;
#define FIRST_TEXEL int(draw.x)
#define TEXELS_EACH int(draw.y)
#define HAS_PICTURE (draw.z > 0.0)

// FaceFlag, of shared/model/mesh/model.ts.
const int BRIGHT = 1;
const int DOUBLE_SIDED = 2;
const int HAIRLINE = 4;
const int GLASS = 8;
const int TEXTURED = 16;
const int BILLBOARD = 32;

const float NEAR = 0.1;

// Logarithmic, so that one depth buffer serves from the cockpit to the horizon.
float depthOf(vec3 point, float bias) {
  return log2(1.0 + max(dot(point, VIEW_FORWARD), 0.0) * bias) / 23.0;
}
