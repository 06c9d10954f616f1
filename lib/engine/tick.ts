export type ParamValue = number | boolean | string | readonly [number, number];

/** `at` is scene time in seconds. Pointer positions are pixels from the bottom left. */
export type InputEvent = { at: number } & (
  | { type: 'key'; code: string; down: boolean }
  | { type: 'pointer'; x: number; y: number; down: boolean }
  | { type: 'param'; name: string; value: ParamValue }
  | { type: 'pause' | 'resume' }
);

/** All that reaches a scene from outside in one frame. A list of these replays a run. */
export interface Tick {
  /** Scene time at the end of the tick, in seconds. The first tick, the set-up, is at 0. */
  time: number;
  events: InputEvent[];
  /** Stopwatch readings, as pairs of a value and how many times running it was read. */
  readings?: number[];
}

/** The sliders' values that a run starts with, each with the default it was moved from. */
export type StartingParams = Record<string, { initial: ParamValue; value: ParamValue }>;
