import { withDraggedUniform } from '../../scene/dragged-uniform';
import type { Program } from '../protocol';
import { usesLibraries } from '../uses-libraries';
import { same } from './same';

/** `after` with the GLSL float that was dragged since `before` as a uniform, if that is all that changed. */
export function draggedProgram(before: Program, after: Program): Program | null {
  const ownsContext = Object.values(after.modules).some((code) => code.includes('rawContext'));
  if (!same(before.modules, after.modules) || ownsContext || usesLibraries(after)) return null;
  const program = { ...after, shaders: { ...after.shaders } };
  for (const [name, file] of Object.entries(after.shaders)) {
    const was = before.shaders[name]?.text ?? '';
    if (was === file.text) continue;
    const made = withDraggedUniform(was, file.text);
    if (!made) return null;
    program.shaders[name] = { ...file, text: made.text };
    program.dragged = made.value;
  }
  return program.dragged === undefined ? null : program;
}
