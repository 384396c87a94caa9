import {
  ADDITIVE,
  BLOCK_BITS,
  CIRCLE,
  KINDS,
  LINE,
  MOVING,
  NOTHING,
  POLYGON,
  RECT,
  SPRITE,
  TEXT,
  TILED,
} from '../../../drawing/rows.ts'
import { LEAST_SNAPPED, NEARLY_UPRIGHT, NUDGE, SPREAD } from '../transform.ts'

/** The width of the textures that carry numbers to the shaders, in texels. */
export const LINE_LENGTH = 1 << BLOCK_BITS
/** How many pages of images one draw call can sample. */
export const IMAGE_UNITS = 8

/** A frame is two texels: its rectangle on its page; then its middle, its page, and these flags. */
export const SMOOTH = 1
export const ROTATED = 2
/** Its quad is on whole pixels, so its edges need no softening. */
const HARD = 4

// The draw list's columns are described where it is, and the details of text in its layout.
const SHARED = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D details;

ivec2 texelAt(int at) {
  return ivec2(at & ${LINE_LENGTH - 1}, at >> ${BLOCK_BITS});
}

vec4 detail(int at) {
  return texelFetch(details, texelAt(at), 0);
}`

/** There are no vertex buffers: each six vertices look up one row. Software renderers are far slower at instancing. */
export const VERTEX = `${SHARED}
uniform highp sampler2D places, forms, frames;
uniform highp isampler2D sequence, colors;
uniform vec2 canvasSize;
uniform bool isSorted;
out vec2 point;
// size is half the width and height, the radius and the outline. extra is a sprite's rectangle, or where a middle is.
flat out vec4 color, size, toOwn, extra;
// The kind; then a sprite's page and flags, or the first detail and how many; then whether it is additive.
flat out ivec4 what;

vec2 origin;
mat2 toPixels;

// A GPU's own sine can be out by a thousandth, and would leave no right angle exact.
mat2 turn(float angle) {
  float quarters = round(angle / ${Math.PI / 2}), rest = angle - quarters * ${Math.PI / 2};
  if (abs(rest) < ${NEARLY_UPRIGHT} * max(abs(angle), 1.0)) rest = 0.0;
  float squared = rest * rest;
  float sine = rest * (1.0 - squared / 6.0 * (1.0 - squared / 20.0 * (1.0 - squared / 42.0)));
  vec2 way = vec2(sqrt(1.0 - sine * sine), sine);
  if ((int(quarters) & 1) != 0) way = vec2(-way.y, way.x);
  if ((int(quarters) & 2) != 0) way = -way;
  return mat2(way, -way.y, way.x);
}

bool isUpright() {
  return toPixels[0].x * toPixels[0].y == 0.0 && toPixels[1].x * toPixels[1].y == 0.0;
}

// The whole pixels that an upright box covers: left, top, right and bottom.
vec4 snapped(vec2 reach, bool keepsSize) {
  vec2 low = floor(origin - reach + ${0.5 + NUDGE - SPREAD});
  return vec4(low, keepsSize ? low + ceil(2.0 * reach - ${NUDGE}) : floor(origin + reach + ${0.5 + NUDGE + SPREAD}));
}

void stretchTo(vec4 box, vec2 reach) {
  vec2 stretch = (box.zw - box.xy) / (2.0 * reach);
  toPixels = mat2(stretch.x, 0, 0, stretch.y) * toPixels;
  origin = (box.xy + box.zw) / 2.0;
}

// The fragment shader knows only level lines, so the line's own slope goes into the matrix.
void setUpLine(vec4 line) {
  size.xz = vec2(length(line.xy), line.z);
  vec2 way = size.x > 0.0 ? line.xy / size.x : vec2(1, 0);
  toPixels *= mat2(way, -way.y, way.x);
}

void setUpPolygon() {
  vec2 low = vec2(1e18), high = -low;
  for (int index = 0; index < what.z; index++) {
    low = min(low, detail(what.y + index).xy);
    high = max(high, detail(what.y + index).xy);
  }
  extra.xy = (low + high) / 2.0;
  size.xy = (high - low) / 2.0;
  if (what.z < (size.w > 0.0 ? 2 : 3)) what.x = ${NOTHING};
}

// Its own units become the texels of its pieces. Text is sharpest on a whole pixel.
void setUpText() {
  vec4 box = detail(what.y + 1), pieces = detail(what.y + 2);
  if (isUpright()) origin = floor(origin + 0.5);
  toPixels /= pieces.z;
  extra.xy = box.xy;
  size = vec4(box.zw, 0, 0);
  what.yz = ivec2(pieces.xy);
  if (what.z == 0) what.x = ${NOTHING};
  if (pieces.w == 0.0) color = vec4(1);
}

// Returns the pixels that it covers, if its edges are hard.
vec4 setUpSprite() {
  int use = what.z;
  vec4 frame = texelFetch(frames, texelAt(2 * what.y + 1), 0);
  extra = texelFetch(frames, texelAt(2 * what.y), 0);
  what.yz = ivec2(frame.zw);
  size = vec4(extra.zw / 2.0, 0, 0);
  origin += toPixels * frame.xy;
  if ((what.z & ${ROTATED}) != 0) toPixels = mat2(-toPixels[1], toPixels[0]);
  if (extra.z * extra.w == 0.0) what.x = ${NOTHING};
  vec2 reach = abs(toPixels * size.xy);
  if (!isUpright() || (use != ${TILED} && min(reach.x, reach.y) < 0.5)) return vec4(0);
  bool isCrisp = (what.z & ${SMOOTH}) == 0;
  vec4 box = snapped(reach, isCrisp && use == ${MOVING});
  if (isCrisp || use == ${TILED}) stretchTo(box, reach);
  what.z |= ${HARD};
  return box;
}

void main() {
  int index = gl_VertexID / 6, corner = gl_VertexID % 6;
  ivec2 row = texelAt(isSorted ? index : texelFetch(sequence, texelAt(index), 0).x);
  vec4 form = texelFetch(forms, row, 0), style = detail(int(form.w)), more = style.w < 0.0 ? detail(int(form.w) + 1) : vec4(0);
  int paint = texelFetch(colors, texelAt(int(form.x) / ${KINDS}), 0).x, kind = int(form.x) % ${KINDS};
  origin = texelFetch(places, row, 0).xy;
  toPixels = turn(style.x) * mat2(style.y, 0, 0, style.z);
  color = vec4((ivec4(paint) >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
  size = vec4(0, 0, 0, more.x);
  extra = vec4(0);
  what = ivec4(kind, form.yz, int(more.y) & ${ADDITIVE});

  vec4 box = vec4(0);
  if (kind == ${CIRCLE}) size.z = form.y;
  else if (kind == ${SPRITE}) box = setUpSprite();
  else if (kind == ${LINE}) setUpLine(detail(what.y));
  else if (kind == ${POLYGON}) setUpPolygon();
  else if (kind == ${TEXT}) setUpText();
  else {
    size.xy = form.yz / 2.0;
    vec2 reach = abs(toPixels * size.xy);
    if (size.w == 0.0 && isUpright() && 2.0 * min(reach.x, reach.y) >= ${LEAST_SNAPPED}.0)
      stretchTo(snapped(reach, false), reach);
  }
  if (kind != ${SPRITE}) origin += toPixels * extra.xy;
  color *= abs(style.w);
  mat2 fromPixels = inverse(toPixels), rows = transpose(fromPixels);
  toOwn = vec4(rows[0], rows[1]);

  vec2 side = vec2((50 >> corner) & 1, (44 >> corner) & 1);
  // The quad has a pixel to spare, for the soft edge.
  point = (size.xy + size.z + size.w / 2.0 + vec2(length(rows[0]), length(rows[1]))) * (2.0 * side - 1.0);
  vec2 pixel = origin + toPixels * point;
  if (box != vec4(0)) {
    pixel = mix(box.xy, box.zw, side);
    point = fromPixels * (pixel - origin);
  }
  bool isEmpty = what.x == ${NOTHING} || style.y * style.z == 0.0 || determinant(toPixels) == 0.0;
  gl_Position = isEmpty ? vec4(0, 0, 0, 1) : vec4((2.0 * pixel / canvasSize - 1.0) * vec2(1, -1), 0, 1);
}`

const SAMPLE_BY_UNIT = Array.from(
  { length: IMAGE_UNITS },
  (_, unit) =>
    `if (page == pages[${unit}]) return textureLod(images[${unit}], texel / vec2(textureSize(images[${unit}], 0)), 0.0);`,
)

/** Every edge is softened by its distance from the pixel's centre. */
export const FRAGMENT = `${SHARED}
uniform sampler2D images[${IMAGE_UNITS}];
uniform int pages[${IMAGE_UNITS}];
in vec2 point;
flat in vec4 color, size, toOwn, extra;
flat in ivec4 what;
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
  vec2 here = point + extra.xy, way = vec2(1e18), from = detail(what.y + what.z - 1).xy - here;
  int winding = 0;
  for (int index = 0; index < what.z; index++) {
    vec2 to = detail(what.y + index).xy - here, side = to - from;
    vec2 nearest = from + side * clamp(-dot(from, side) / max(dot(side, side), 1e-20), 0.0, 1.0);
    if (dot(nearest, nearest) < dot(way, way)) way = nearest;
    if ((from.y > 0.0) != (to.y > 0.0) && (from.x * to.y > from.y * to.x) == (to.y > 0.0)) winding += to.y > 0.0 ? 1 : -1;
    from = to;
  }
  return edged(winding == 0 ? -length(way) : length(way), 1e18, way);
}

// Clamping keeps the rest of the page out.
vec4 sampled(int page, vec4 rectangle, vec2 within) {
  vec2 texel = rectangle.xy + clamp(within, vec2(0.5), rectangle.zw - 0.5);
  ${SAMPLE_BY_UNIT.join('\n  ')}
  return vec4(0);
}

vec4 spriteColor() {
  vec2 within = point + size.xy;
  // The nudge settles which texel a pixel takes when it is exactly between two.
  if ((what.z & ${SMOOTH}) == 0) within = floor(within - ${NUDGE}) + 0.5;
  return sampled(what.y, extra, within) * ((what.z & ${HARD}) != 0 ? 1.0 : boxCover(size.xy));
}

vec4 textColor() {
  vec4 ink = vec4(0);
  for (int at = what.y; at < what.y + 2 * what.z; at += 2) {
    vec4 rectangle = detail(at), piece = detail(at + 1);
    vec2 within = (point + extra.xy - piece.xy) * piece.z;
    if (within.x > 0.0 && within.x < rectangle.z) ink = max(ink, sampled(int(piece.w), rectangle, within));
  }
  return ink;
}

void main() {
  if (what.x == ${SPRITE}) painted = color * spriteColor();
  else if (what.x == ${TEXT}) painted = color * textColor();
  else if (what.x == ${POLYGON}) painted = color * polygonCover();
  else if (what.x != ${RECT}) painted = color * roundCover();
  else painted = color * (boxCover(size.xy + size.w / 2.0) - (size.w > 0.0 ? boxCover(size.xy - size.w / 2.0) : 0.0));
  // Colours are premultiplied, so one that covers nothing only adds.
  if (what.w != 0) painted.a = 0.0;
}`
