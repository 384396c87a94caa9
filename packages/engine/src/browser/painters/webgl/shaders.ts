/** The width of the textures that carry numbers to the shaders, in texels of four. */
export const ROW = 2048
/** How many pictures one draw call can sample. */
export const IMAGE_UNITS = 8

export const ROUND = 0
export const SHARP = 1
export const POLYGON = 2
export const IMAGE = 3

// A mark is one texel: x and y in pixels, a size, and a premultiplied colour. A size of 0 or more is a dot's radius.
// Otherwise -1 - size is where its details start:
//   0  the matrix from its own coordinates to pixels
//   1  half its width and height, its radius, and its outline
//   2  its kind, its opacity, and its image's unit or its number of points
//   3  its image's rectangle in texels, or the first of its points, one to a texel
const SHARED = `#version 300 es
precision highp float;
precision highp int;
uniform highp usampler2D details;

vec4 detail(int at) {
  return uintBitsToFloat(texelFetch(details, ivec2(at % ${ROW}, at / ${ROW}), 0));
}`

/** There are no vertex buffers: each six vertices look up one mark. Software renderers are far slower at instancing. */
export const VERTEX = `${SHARED}
uniform highp usampler2D marks;
uniform vec2 canvasSize;
out vec2 point;
flat out vec4 color, size, toOwn;
flat out ivec3 what;

void main() {
  int index = gl_VertexID / 6, corner = gl_VertexID % 6;
  uvec4 mark = texelFetch(marks, ivec2(index % ${ROW}, index / ${ROW}), 0);
  vec3 place = uintBitsToFloat(mark.xyz);
  color = vec4((uvec4(mark.w) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
  size = vec4(0, 0, place.z, 0);
  what = ivec3(${ROUND}, 0, 0);
  mat2 toPixels = mat2(1);
  if (place.z < 0.0) {
    int at = int(-1.0 - place.z);
    vec4 more = detail(at + 2);
    toPixels = mat2(detail(at));
    size = detail(at + 1);
    what = ivec3(more.x, more.z, at + 3);
    color *= more.y;
  }
  mat2 rows = transpose(inverse(toPixels));
  toOwn = vec4(rows[0], rows[1]);

  // The quad has a pixel to spare, for the soft edge.
  vec2 reach = size.xy + size.z + size.w / 2.0 + vec2(length(rows[0]), length(rows[1]));
  point = reach * (vec2((50 >> corner) & 1, (44 >> corner) & 1) * 2.0 - 1.0);
  vec2 pixel = place.xy + toPixels * point;
  gl_Position = vec4((2.0 * pixel / canvasSize - 1.0) * vec2(1, -1), 0, 1);
}`

const SAMPLE_BY_UNIT = Array.from(
  { length: IMAGE_UNITS },
  (_, unit) =>
    `if (what.y == ${unit}) return textureLod(images[${unit}], texel / vec2(textureSize(images[${unit}], 0)), 0.0);`,
)

/** Every edge is softened by its distance from the pixel's centre. */
export const FRAGMENT = `${SHARED}
uniform sampler2D images[${IMAGE_UNITS}];
in vec2 point;
flat in vec4 color, size, toOwn;
flat in ivec3 what;
out vec4 painted;

// How much of a pixel lies between two depths inside an edge, given the way out of that edge.
float between(float shallow, float deep, float depth, vec2 way) {
  vec2 normal = dot(way, way) > 1e-12 ? normalize(way) : vec2(1, 0);
  float pixel = length(mat2(toOwn) * normal);
  return clamp(0.5 + (depth - shallow) / pixel, 0.0, 1.0) - clamp(0.5 + (depth - deep) / pixel, 0.0, 1.0);
}

float edged(float depth, float thickness, vec2 way) {
  return size.w > 0.0 ? between(-size.w / 2.0, size.w / 2.0, depth, way) : between(0.0, thickness, depth, way);
}

float boxCover(vec2 reach) {
  vec2 depth = reach - abs(point), across = max(2.0 * reach, 0.0);
  return between(0.0, across.x, depth.x, vec2(1, 0)) * between(0.0, across.y, depth.y, vec2(0, 1));
}

float roundCover() {
  vec2 way = point - clamp(point, -size.xy, size.xy);
  return edged(size.z - length(way), 2.0 * size.z, way);
}

// Inside is where the winding number is not zero, as on a 2D canvas.
float polygonCover() {
  vec2 way = vec2(1e18), from = detail(what.z + what.y - 1).xy - point;
  int winding = 0;
  for (int index = 0; index < what.y; index++) {
    vec2 to = detail(what.z + index).xy - point, side = to - from;
    vec2 nearest = from + side * clamp(-dot(from, side) / max(dot(side, side), 1e-20), 0.0, 1.0);
    if (dot(nearest, nearest) < dot(way, way)) way = nearest;
    if ((from.y > 0.0) != (to.y > 0.0) && (from.x * to.y > from.y * to.x) == (to.y > 0.0)) winding += to.y > 0.0 ? 1 : -1;
    from = to;
  }
  return edged(winding == 0 ? -length(way) : length(way), 1e18, way);
}

vec4 imageColor() {
  vec4 frame = detail(what.z);
  // The nudge settles which texel a pixel takes when it is exactly between two. Clamping keeps other frames out.
  vec2 texel = frame.xy + clamp((point / size.xy + 1.0) / 2.0 * frame.zw - 0.004, vec2(0.5), frame.zw - 0.5);
  ${SAMPLE_BY_UNIT.join('\n  ')}
  return vec4(0);
}

void main() {
  if (what.x == ${ROUND}) painted = color * roundCover();
  else if (what.x == ${POLYGON}) painted = color * polygonCover();
  else if (what.x == ${IMAGE}) painted = color * imageColor() * boxCover(size.xy);
  else painted = color * (boxCover(size.xy + size.w / 2.0) - (size.w > 0.0 ? boxCover(size.xy - size.w / 2.0) : 0.0));
}`
