/** Shapes of a cell's tile, in the top three bits of its alpha; the rest is how far it has grown, of `FULL_SIZE`. */
export const TILE = { none: 0, plain: 1, outlined: 2, chamfered: 3, ringed: 4 } as const;
export const FULL_SIZE = 31;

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

/** For large cells: ground, grid lines, and a rounded tile where the search has been. */
export const TILE_SHADER = {
  name: 'tiles',
  vertex: MAP_VERTEX,
  fragment: `${MAP_HEADER}
uniform sampler2D uTiles;
uniform float uLineWidth;
uniform vec3 uLineColour;

float inside(float distance) { return clamp(0.5 - distance, 0.0, 1.0); }

void main() {
  vec2 at = (vPixel - uOrigin) / uBlockSize;
  vec4 ground = texelFetch(uGround, ivec2(at), 0).bgra;
  vec4 tile = texelFetch(uTiles, ivec2(at), 0).bgra;
  vec2 within = fract(at) * uBlockSize;
  float onLine = step(min(within.x, within.y), uLineWidth) * ground.a;
  vec3 colour = mix(ground.rgb, uLineColour, onLine * 0.55);

  int code = int(tile.a * 255.0 + 0.5);
  int shape = code >> 5;
  float reach = (uBlockSize * 0.475 - uLineWidth * 0.5) * float(code & ${FULL_SIZE}) / ${FULL_SIZE}.0;
  float rounding = reach * 0.26;
  vec2 offset = abs(within - (uBlockSize + uLineWidth) * 0.5);
  float distance = length(max(offset - reach + rounding, 0.0)) - rounding;
  distance = max(distance, (offset.x + offset.y - reach * (shape == ${TILE.chamfered} ? 1.5 : 9.0)) * 0.7071);
  float rim = float(shape != ${TILE.plain}) * (1.0 - inside(distance + uLineWidth));
  float ring = float(shape == ${TILE.ringed}) * inside(abs(distance + reach * 0.16) - reach * 0.04);
  vec3 fill = mix(tile.rgb * (1.0 - 0.32 * rim), vec3(1.0), ring);
  pixel = vec4(mix(colour, fill, float(shape != ${TILE.none}) * inside(distance)), 1.0);
}`,
};

/** Draws quads that are each a capsule (a line or a disc) or, with a radius of 0, a glyph from the atlas. */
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
uniform sampler2D uGlyphs;
uniform vec4 uClip;

void main() {
  vec2 local = vShape.xy;
  float halfLength = vShape.z;
  float radius = vShape.w;
  float cover = radius > 0.0
    ? clamp(0.5 + radius - length(vec2(max(abs(local.x) - halfLength, 0.0), local.y)), 0.0, 1.0)
    : texelFetch(uGlyphs, ivec2(local), 0).a;
  vec2 inClip = step(uClip.xy, vPixel) * step(vPixel, uClip.zw);
  pixel = vColour * cover * inClip.x * inClip.y;
}`,
};
