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

export const FACES = ['BACK', 'FRONT'] as const;
export const WINDINGS = ['CCW', 'CW'] as const;
export const SHADE_MODELS = ['SMOOTH', 'FLAT'] as const;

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

type Steps = Partial<Record<keyof Pipeline, Map<unknown, Pipeline>>>;
const steps = new Map<Pipeline, Steps>();

/** `changed` for one field, remembered, so that switching state between calls allocates nothing. */
export function withField<K extends keyof Pipeline>(
  pipeline: Pipeline,
  field: K,
  value: Pipeline[K],
): Pipeline {
  const remembered = steps.get(pipeline)?.[field]?.get(value);
  if (remembered) return remembered;
  const next = changed(pipeline, { [field]: value });
  const from = steps.get(pipeline) ?? {};
  steps.set(pipeline, { ...from, [field]: (from[field] ?? new Map()).set(value, next) });
  return next;
}
