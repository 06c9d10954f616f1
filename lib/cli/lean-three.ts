import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import type { Plugin } from 'esbuild';
import MagicString from 'magic-string';

// `WebGLRenderer` drags in lighting shaders, shadows, environment maps and XR whether or not they
// are used. The engine draws with one shader of its own, so its bundle leaves them out, which is
// a third of its weight. Scenes that import three get the whole library, in another file.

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
  PMREMGenerator: 'export class PMREMGenerator {}',
  BackgroundBlurGenerator: 'export class BackgroundBlurGenerator {}',
  WebGLOutput: 'export class WebGLOutput {}',
  WebGLMaterials: 'export function WebGLMaterials() { return { refreshMaterialUniforms() {} }; }',
  WebGLUniformsGroups: 'export function WebGLUniformsGroups() { return { dispose() {} }; }',
  WebGLMorphtargets: 'export function WebGLMorphtargets() {}',
  DFGLUTData: 'export const getDFGLUT = () => null;',
  ShaderChunk: 'export const ShaderChunk = {};',
  ShaderLib: 'export const ShaderLib = {};',
};

/** A bundler drops no method of a class that is used, so these are cut by name. */
const UNUSED_METHODS = new Set(
  `toJSON fromJSON raycast _computeIntersections getVertexPosition computeTangents toNonIndexed
  computeVertexNormals normalizeNormals computeBoundingBox setStyle setColorName getStyle setHSL
  getHSL offsetHSL lerpHSL slerp slerpFlat random randomDirection setAxisAngleFromRotationMatrix
  setAxisAngleFromQuaternion intersectsTriangle makeRotationFromEuler reorder`.split(/\s+/),
);

function withoutUnusedMethods(code: string): string {
  const output = new MagicString(code);
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    MethodDefinition({ key, start, end }) {
      if (key.type === 'Identifier' && UNUSED_METHODS.has(key.name)) output.remove(start, end);
    },
  });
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
          /three[\\/]src[\\/](core|math|objects|textures|materials|cameras|scenes)[\\/]\w+\.js$/,
      },
      async (file) => ({
        contents: withoutUnusedMethods(await readFile(file.path, 'utf8')),
      }),
    );
  },
};
