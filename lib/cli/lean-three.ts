import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { type AnyNode, parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { Plugin } from 'esbuild';
import MagicString from 'magic-string';

// `WebGLRenderer` drags in lighting shaders, shadows, environment maps and XR whether or not they
// are used. The engine draws with one shader of its own, so its bundle leaves them out, which is
// more than half of its weight. Scenes that import three get the whole library, in another file.

const INERT_CLASS = `class {
  enabled = false;
  render() {}
  getEnvironmentBlendMode() {}
  dispose() {}
  addEventListener() {}
  removeEventListener() {}
}`;

const LEFT_OUT: Record<string, string> = {
  WebXRManager: `export const WebXRManager = ${INERT_CLASS};`,
  WebGLShadowMap: `export const WebGLShadowMap = ${INERT_CLASS};`,
  BackgroundBlurGenerator: 'export class BackgroundBlurGenerator {}',
  WebGLOutput: 'export class WebGLOutput {}',
  WebGLMaterials: 'export function WebGLMaterials() { return { refreshMaterialUniforms() {} }; }',
  WebGLUniformsGroups: 'export function WebGLUniformsGroups() { return { dispose() {} }; }',
  WebGLMorphtargets: 'export function WebGLMorphtargets() {}',
  WebGLEnvironments: 'export function WebGLEnvironments() { return { get: () => null }; }',
  WebGLLights: `export function WebGLLights() {
    const state = new Proxy({ version: 0 }, { get: (known, name) => known[name] ?? [] });
    return { state, setup() {}, setupView() {} };
  }`,
  WebGLClipping: `export class WebGLClipping {
    numPlanes = 0;
    numIntersection = 0;
    init() { return false; }
  }`,
  Frustum: 'export class Frustum { setFromProjectionMatrix() {} }',
  FrustumArray: 'export class FrustumArray {}',
  UniformsLib: 'export const UniformsLib = {};',
  DFGLUTData: 'export const getDFGLUT = () => null;',
  ShaderChunk: 'export const ShaderChunk = {};',
  ShaderLib: 'export const ShaderLib = {};',
};

const names = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** A bundler drops no method of an object that is used, so these are cut by name. */
const UNUSED_METHODS = names(`
  _computeIntersections addScalar angleTo applyQuaternion attach clampLength clampScalar compile
  compileAsync computeBoundingBox computeBoundingSphere computeTangents computeVertexNormals
  containsPoint copyAt copyFramebufferToTexture copyTextureToTexture determinant expandByObject
  extractBasis fromJSON getComponent getHSL getHex getObjectByProperty getObjectsByProperty
  getStyle getVertexAttribute getVertexPosition getWorldDirection initRenderTarget intersectLine
  intersectsBox intersectsTriangle lerpHSL lerpVectors makeRotationFromEuler manhattanLength
  multiplyQuaternionsFlat normalizeNormals offsetHSL random randomDirection raycast
  readRenderTargetPixels readRenderTargetPixelsAsync reorder roundToZero
  setAxisAngleFromQuaternion setAxisAngleFromRotationMatrix setColorName setComponent setEffects
  setFromAxisAngle setFromMatrixScale setFromObject setFromSphericalCoords setFromUnitVectors
  setHSL setRenderTarget setRenderTargetFramebuffer setRenderTargetTextures setScalar setStyle
  setXYZW slerp slerpFlat toJSON toNonIndexed transformUv union`);

/** Functions that stay referred to, but have nothing to do here. */
const IDLE_FUNCTIONS = names(`
  renderTransmissionPass deallocateRenderTarget uploadCubeTexture setupFrameBufferTexture
  setupRenderBufferStorage setupDepthTexture setupDepthRenderbuffer rebindTextures setupRenderTarget
  updateRenderTargetMipmap updateMultisampleRenderTarget getInternalDepthFormat updateVideoTexture
  addToRenderList markUniformsLightsNeedsUpdate`);

/** Kinds of object that the engine never makes. With their flags known, the branches for them go. */
const ABSENT_KINDS = names(`
  SkinnedMesh InstancedMesh BatchedMesh InstancedBufferGeometry Line Points Sprite LOD Light
  ArrayCamera CompressedTexture CompressedArrayTexture DataArrayTexture Data3DTexture CubeTexture
  DepthTexture FramebufferTexture VideoTexture HTMLTexture MeshBasicMaterial MeshLambertMaterial
  MeshPhongMaterial MeshToonMaterial MeshStandardMaterial MeshPhysicalMaterial NodeMaterial`);

function withoutUnusedCode(code: string): string {
  const output = new MagicString(code);
  const nameOf = (node: AnyNode): string => (node.type === 'Identifier' ? node.name : '');
  const cuts: { start: number; end: number; text: string }[] = [];
  const cut = ({ start, end }: AnyNode, text: string): void => void cuts.push({ start, end, text });
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    MethodDefinition(node) {
      if (UNUSED_METHODS.has(nameOf(node.key))) cut(node, '');
    },
    FunctionDeclaration({ id, body }) {
      if (IDLE_FUNCTIONS.has(id?.name ?? '')) cut(body, '{}');
    },
    AssignmentExpression({ left, right }) {
      if (left.type !== 'MemberExpression' || right.type !== 'FunctionExpression') return;
      if (UNUSED_METHODS.has(nameOf(left.property))) cut(right, 'undefined');
    },
    MemberExpression(node) {
      const flag = nameOf(node.property);
      if (node.object.type === 'ThisExpression' || !flag.startsWith('is')) return;
      if (ABSENT_KINDS.has(flag.slice(2))) cut(node, 'undefined');
      if (flag === 'isRawShaderMaterial') cut(node, 'true');
    },
  });
  // Inner nodes come first, so a cut around them has the last word.
  for (const { start, end, text } of cuts) output.overwrite(start, end, text);
  return output.toString();
}

export const leanThree: Plugin = {
  name: 'lean-three',
  setup(build) {
    const bundled = createRequire(import.meta.url).resolve('three');
    const source = path.join(path.dirname(bundled), '../src');
    build.onResolve({ filter: /^three$/ }, () => ({ path: path.join(source, 'Three.js') }));
    build.onLoad(
      { filter: new RegExp(`[\\\\/](${Object.keys(LEFT_OUT).join('|')})\\.js$`) },
      (file) => ({
        contents: LEFT_OUT[path.basename(file.path, '.js')],
      }),
    );
    build.onLoad(
      {
        filter:
          /three[\\/]src[\\/](core|math|objects|textures|materials|cameras|scenes|renderers)[\\/](webgl[\\/])?\w+\.js$/,
      },
      async (file) => ({
        contents: withoutUnusedCode(await readFile(file.path, 'utf8')),
      }),
    );
  },
};
