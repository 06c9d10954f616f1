export const BLEND_FACTORS = [
  'ZERO',
  'ONE',
  'SRC_COLOR',
  'ONE_MINUS_SRC_COLOR',
  'DST_COLOR',
  'ONE_MINUS_DST_COLOR',
  'SRC_ALPHA',
  'ONE_MINUS_SRC_ALPHA',
  'DST_ALPHA',
  'ONE_MINUS_DST_ALPHA',
] as const;
export type BlendFactor = (typeof BLEND_FACTORS)[number];

export const DEPTH_FUNCS = [
  'NEVER',
  'LESS',
  'EQUAL',
  'LEQUAL',
  'GREATER',
  'NOTEQUAL',
  'GEQUAL',
  'ALWAYS',
] as const;
export type DepthFunc = (typeof DEPTH_FUNCS)[number];

/** The fixed-function state that decides how a triangle becomes pixels. */
export interface Pipeline {
  readonly blend: boolean;
  readonly srcFactor: BlendFactor;
  readonly dstFactor: BlendFactor;
  readonly depthTest: boolean;
  readonly depthFunc: DepthFunc;
  readonly depthMask: boolean;
  readonly cull: boolean;
  readonly cullFace: 'BACK' | 'FRONT';
  readonly frontFace: 'CCW' | 'CW';
  readonly shadeModel: 'SMOOTH' | 'FLAT';
}

/** OpenGL's own initial state. */
export const INITIAL_PIPELINE: Pipeline = {
  blend: false,
  srcFactor: 'ONE',
  dstFactor: 'ZERO',
  depthTest: false,
  depthFunc: 'LESS',
  depthMask: true,
  cull: false,
  cullFace: 'BACK',
  frontFace: 'CCW',
  shadeModel: 'SMOOTH',
};

const keyOf = (pipeline: Pipeline): string => Object.values(pipeline).join();
const known = new Map<string, Pipeline>([[keyOf(INITIAL_PIPELINE), INITIAL_PIPELINE]]);

/** Equal pipelines are one object, so that batching compares them with `===`. */
export function changed(pipeline: Pipeline, changes: Partial<Pipeline>): Pipeline {
  const next = { ...pipeline, ...changes };
  const key = keyOf(next);
  const found = known.get(key);
  if (!found) known.set(key, next);
  return found ?? next;
}
