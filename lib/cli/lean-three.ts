import { createRequire } from 'node:module';
import path from 'node:path';
import type { Plugin } from 'esbuild';

// `WebGLRenderer` drags in lighting shaders, shadows, environment maps and XR whether or not they
// are used. The engine draws with one shader of its own, so its bundle leaves them out, which is
// a quarter of its weight. Scenes that import three get the whole library, in another file.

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
  DFGLUTData: 'export const getDFGLUT = () => null;',
  ShaderChunk: 'export const ShaderChunk = {};',
  ShaderLib: 'export const ShaderLib = {};',
};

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
  },
};
