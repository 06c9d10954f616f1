import * as THREE from 'three';
import type { BlendFactor, DepthFunc, Pipeline } from '../pipeline';
import type { Batch, Mode } from '../record';

/** What the fragment shader writes. All but `color` are for finding out about one pixel. */
export const OUTPUTS = { color: 0, alpha: 1, depth: 2, texCoord: 3 } as const;
export const SHADINGS = {
  clear: 0,
  geometry: 0,
  lines: 0,
  sprites: 0,
  coverage: 1,
  pixels: 2,
} as const;

const vertexShader = `
uniform mat4 matrix;
uniform vec4 tint;
in vec4 position;
in vec2 texCoord;
in vec4 color;
out vec2 uv;
INTERPOLATION out vec4 vertexColor;
void main() {
  gl_Position = matrix * position;
  uv = texCoord;
  vertexColor = color * tint;
}`;

/** The width in texels of the textures that hold a frame's rectangles. */
export const TABLE_WIDTH = 512;

const rectangleShader = `
uniform highp isampler2D places;
uniform highp isampler2D looks;
uniform vec2 surface;
out vec2 uv;
INTERPOLATION out vec4 vertexColor;
ivec2 cell(int index) {
  return ivec2(index & ${TABLE_WIDTH - 1}, index >> ${Math.log2(TABLE_WIDTH)});
}
void main() {
  ivec4 place = texelFetch(places, cell(gl_VertexID >> 2), 0);
  vec4 crop = intBitsToFloat(texelFetch(looks, cell(2 * place.z), 0));
  vec4 shape = intBitsToFloat(texelFetch(looks, cell(2 * place.z + 1), 0));
  bvec2 far = bvec2((gl_VertexID + 1) & 2, gl_VertexID & 2);
  vec2 corner = intBitsToFloat(place.xy) + vec2(far) * shape.xy;
  gl_Position = vec4((2.0 * corner - surface) / surface, shape.z, 1.0);
  uv = mix(crop.xy, crop.zw, far);
  vertexColor = vec4((place.wwww >> ivec4(0, 8, 16, 24)) & 255) / 255.0;
}`;

const fragmentShader = `
precision highp float;
uniform sampler2D map;
uniform int shading;
uniform int probe;
in vec2 uv;
INTERPOLATION in vec4 vertexColor;
out vec4 result;
vec4 bytes(float value) {
  uint bits = uint(value);
  return vec4(vec3(bits >> 16, (bits >> 8) & 255u, bits & 255u) / 255.0, 1.0);
}
void main() {
  vec4 texel = texture(map, uv);
  if (shading == ${SHADINGS.pixels}) texel = vec4(texel.bgr, 1.0);
  if (shading == ${SHADINGS.coverage}) texel.a = clamp(uv.x, 0.0, 1.0) * clamp(uv.y, 0.0, 1.0);
  result = texel * vertexColor;
  if (probe != ${OUTPUTS.color}) {
    vec2 cell = floor(clamp(uv * vec2(textureSize(map, 0)), 0.0, 4095.0));
    if (probe == ${OUTPUTS.alpha}) result = vec4(result.a, 1.0, 0.0, 1.0);
    else result = bytes(probe == ${OUTPUTS.depth} ? gl_FragCoord.z * 16777215.0 : cell.x * 4096.0 + cell.y);
  }
}`;

const FACTORS: Record<BlendFactor, THREE.BlendingDstFactor> = {
  ZERO: THREE.ZeroFactor,
  ONE: THREE.OneFactor,
  SRC_COLOR: THREE.SrcColorFactor,
  ONE_MINUS_SRC_COLOR: THREE.OneMinusSrcColorFactor,
  DST_COLOR: THREE.DstColorFactor,
  ONE_MINUS_DST_COLOR: THREE.OneMinusDstColorFactor,
  SRC_ALPHA: THREE.SrcAlphaFactor,
  ONE_MINUS_SRC_ALPHA: THREE.OneMinusSrcAlphaFactor,
  DST_ALPHA: THREE.DstAlphaFactor,
  ONE_MINUS_DST_ALPHA: THREE.OneMinusDstAlphaFactor,
};

const DEPTH_MODES: Record<DepthFunc, THREE.DepthModes> = {
  NEVER: THREE.NeverDepth,
  LESS: THREE.LessDepth,
  EQUAL: THREE.EqualDepth,
  LEQUAL: THREE.LessEqualDepth,
  GREATER: THREE.GreaterDepth,
  NOTEQUAL: THREE.NotEqualDepth,
  GEQUAL: THREE.GreaterEqualDepth,
  ALWAYS: THREE.AlwaysDepth,
};

/** Shared by every material, and set just before each batch is drawn. */
export const uniforms = {
  matrix: { value: new THREE.Matrix4() },
  tint: { value: new THREE.Vector4() },
  map: { value: null as THREE.Texture | null },
  places: { value: null as THREE.Texture | null },
  looks: { value: null as THREE.Texture | null },
  surface: { value: new THREE.Vector2() },
  shading: { value: 0 },
  probe: { value: 0 },
};

function createMaterial({ pipeline, mode, ofRectangles }: Batch): THREE.RawShaderMaterial {
  // To three, the front is always anticlockwise, and `side` is the side that stays.
  const keepsAnticlockwise = (pipeline.frontFace === 'CCW') === (pipeline.cullFace === 'BACK');
  const kept = keepsAnticlockwise ? THREE.FrontSide : THREE.BackSide;
  return new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: ofRectangles ? rectangleShader : vertexShader,
    fragmentShader,
    defines: { INTERPOLATION: pipeline.shadeModel === 'FLAT' ? 'flat' : 'smooth' },
    uniforms,
    blending: pipeline.blend ? THREE.CustomBlending : THREE.NoBlending,
    blendSrc: FACTORS[pipeline.srcFactor],
    blendDst: FACTORS[pipeline.dstFactor],
    depthTest: pipeline.depthTest,
    depthFunc: DEPTH_MODES[pipeline.depthFunc],
    depthWrite: pipeline.depthMask,
    side: pipeline.cull && mode === 'geometry' ? kept : THREE.DoubleSide,
  });
}

export const materials: THREE.RawShaderMaterial[] = [];
const known = new Map<Pipeline, Partial<Record<Mode, number>>>();

/** The place in `materials` of the one that draws this batch. */
export function materialIndex(batch: Batch): number {
  const byMode = known.get(batch.pipeline) ?? {};
  known.set(batch.pipeline, byMode);
  byMode[batch.mode] ??= materials.push(createMaterial(batch)) - 1;
  return byMode[batch.mode] ?? 0;
}
