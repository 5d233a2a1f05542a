import { CHIP, FULL_SIZE } from './chips.ts';

const HEADER = `#version 300 es
precision highp float;`;

const PROJECT = `
uniform mat3 uProjectionMatrix;
in vec2 aPosition;
out vec2 vPixel;
void project() {
  vPixel = aPosition;
  gl_Position = vec4((uProjectionMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

const MAP_VERTEX = `${HEADER}${PROJECT}
void main() { project(); }`;

/** The map's shaders read data textures with one texel per visible cell or block. */
const MAP_HEADER = `${HEADER}
in vec2 vPixel;
out vec4 pixel;
uniform sampler2D uGround;
uniform vec2 uOrigin;
uniform float uBlockSize;`;

/** For small cells: flat within a block and blended across the pixel that straddles two, so that no zoom shows moiré. */
export const BLOCK_SHADER = {
  name: 'blocks',
  vertex: MAP_VERTEX,
  fragment: `${MAP_HEADER}
uniform vec2 uBlocks;

void main() {
  vec2 at = (vPixel - uOrigin) / uBlockSize;
  vec2 seam = floor(at + 0.5);
  at = clamp(seam + clamp((at - seam) * max(uBlockSize, 1.0), -0.5, 0.5), vec2(0.5), uBlocks - 0.5);
  pixel = vec4(textureLod(uGround, at / vec2(textureSize(uGround, 0)), 0.0).bgr, 1.0);
}`,
};

/** Lays a cell's chip over `under`. `offset` is in pixels from the centre of the cell. */
const CHIPS = `
uniform sampler2D uChips;
uniform float uLineWidth;
uniform float uRounding;

float inside(float distance) { return clamp(0.5 - distance, 0.0, 1.0); }

vec3 withChip(vec3 under, vec2 at, vec2 offset, float fullReach) {
  vec4 chip = texelFetch(uChips, ivec2(at), 0).bgra;
  int code = int(chip.a * 255.0 + 0.5);
  int shape = code >> 5;
  float reach = fullReach * float(code & ${FULL_SIZE}) / ${FULL_SIZE}.0;
  float rounding = reach * uRounding;
  float distance = length(max(offset - reach + rounding, 0.0)) - rounding;
  distance = max(distance, (offset.x + offset.y - reach * (shape == ${CHIP.chamfered} ? 1.4 : 9.0)) * 0.7071);
  float rim = float(shape != ${CHIP.plain}) * (1.0 - inside(distance + uLineWidth));
  float ring = float(shape == ${CHIP.ringed}) * inside(abs(distance + reach * 0.18) - reach * 0.045);
  vec3 fill = mix(chip.rgb * (1.0 - 0.32 * rim), vec3(1.0), ring);
  return mix(under, fill, float(shape != ${CHIP.none}) * inside(distance));
}`;

/** For large cells in the Plain look: ground, grid lines and chips. */
export const PLAIN_SHADER = {
  name: 'plain',
  vertex: MAP_VERTEX,
  fragment: `${MAP_HEADER}${CHIPS}
uniform vec3 uLineColour;

void main() {
  vec2 at = (vPixel - uOrigin) / uBlockSize;
  vec4 ground = texelFetch(uGround, ivec2(at), 0).bgra;
  vec2 within = fract(at) * uBlockSize;
  float onLine = step(min(within.x, within.y), uLineWidth) * ground.a;
  vec3 colour = mix(ground.rgb, uLineColour, onLine * 0.55);
  vec2 offset = abs(within - (uBlockSize + uLineWidth) * 0.5);
  pixel = vec4(withChip(colour, at, offset, uBlockSize * 0.475 - uLineWidth * 0.5), 1.0);
}`,
};

/** For large cells in the garden. `paintGarden` has worked out each quarter of a cell, so little is left to do here. */
export const GARDEN_SHADER = {
  name: 'garden',
  vertex: MAP_VERTEX,
  fragment: `${MAP_HEADER}${CHIPS}
uniform highp sampler2D uQuarters;
uniform sampler2D uSheet;
uniform float uPictureSize;
const vec3 CHANNELS = vec3(1.0, 256.0, 65536.0);

void main() {
  vec2 at = (vPixel - uOrigin) / uBlockSize;
  vec4 quarter = texelFetch(uQuarters, ivec2(at * 2.0), 0);
  vec2 within = fract(at);
  vec2 offset = abs(within - 0.5) * uBlockSize;
  float own = inside(length(max(offset - 0.12 * uBlockSize, 0.0)) - 0.38 * uBlockSize);
  vec3 ground = mix(fract(quarter.y * CHANNELS), fract(quarter.x * CHANNELS), own);
  vec4 art = textureLod(uSheet, quarter.zw + within * uPictureSize, 0.0);
  float alpha = quarter.y > 0.0 ? 1.0 : own;
  pixel = vec4(withChip(art.rgb + ground * (1.0 - art.a), at, offset, uBlockSize * 0.5), alpha + art.a * (1.0 - alpha));
}`,
};

/** Draws quads that are each a capsule (a line or a disc) or, with a radius of 0, part of the atlas. */
export const SHAPE_SHADER = {
  name: 'shapes',
  vertex: `${HEADER}${PROJECT}
in vec4 aShape;
in vec4 aColour;
out vec4 vShape;
out vec4 vColour;
void main() {
  project();
  vShape = aShape;
  vColour = vec4(aColour.bgr * aColour.a, aColour.a);
}`,
  fragment: `${HEADER}
in vec2 vPixel;
in vec4 vShape;
in vec4 vColour;
out vec4 pixel;
uniform sampler2D uAtlas;
uniform vec4 uClip;

void main() {
  vec2 local = vShape.xy;
  float halfLength = vShape.z;
  float radius = vShape.w;
  vec4 cover = radius > 0.0
    ? vec4(clamp(0.5 + radius - length(vec2(max(abs(local.x) - halfLength, 0.0), local.y)), 0.0, 1.0))
    : textureLod(uAtlas, local * halfLength, 0.0);
  vec2 inClip = step(uClip.xy, vPixel) * step(vPixel, uClip.zw);
  pixel = vColour * cover * inClip.x * inClip.y;
}`,
};
