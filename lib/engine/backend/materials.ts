import * as THREE from 'three';
import type { BlendFactor, DepthFunc, Pipeline } from '../pipeline';

/** What the fragment shader writes. All but `color` are for finding out about one pixel. */
export const OUTPUTS = { color: 0, alpha: 1, depth: 2, texCoord: 3 } as const;
export const SHADINGS = { clear: 0, geometry: 0, quads: 0, coverage: 1, pixels: 2 } as const;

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
  shading: { value: 0 },
  probe: { value: 0 },
};

function createMaterial(pipeline: Pipeline, culls: boolean): THREE.RawShaderMaterial {
  // To three, the front is always anticlockwise, and `side` is the side that stays.
  const keepsAnticlockwise = (pipeline.frontFace === 'CCW') === (pipeline.cullFace === 'BACK');
  const kept = keepsAnticlockwise ? THREE.FrontSide : THREE.BackSide;
  return new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader,
    fragmentShader,
    defines: { INTERPOLATION: pipeline.shadeModel === 'FLAT' ? 'flat' : 'smooth' },
    uniforms,
    blending: pipeline.blend ? THREE.CustomBlending : THREE.NoBlending,
    blendSrc: FACTORS[pipeline.srcFactor],
    blendDst: FACTORS[pipeline.dstFactor],
    depthTest: pipeline.depthTest,
    depthFunc: DEPTH_MODES[pipeline.depthFunc],
    depthWrite: pipeline.depthMask,
    side: culls ? kept : THREE.DoubleSide,
  });
}

export const materials: THREE.RawShaderMaterial[] = [];
const indexWhenCulling = new Map<Pipeline, number>();
const indexOtherwise = new Map<Pipeline, number>();

/** The place in `materials` of the one that draws with this state. */
export function materialIndex(pipeline: Pipeline, culls: boolean): number {
  const indices = culls ? indexWhenCulling : indexOtherwise;
  let index = indices.get(pipeline);
  if (index === undefined) {
    index = materials.push(createMaterial(pipeline, culls)) - 1;
    indices.set(pipeline, index);
  }
  return index;
}
