import type { Program } from './protocol';

/** Whether it has three or the stand-in for a page, which keep state of their own. */
export const usesLibraries = ({ three, standIn }: Program): boolean => Boolean(three || standIn);
