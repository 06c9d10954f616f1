import { bundleEditor } from '../editor/bundle';
import { writeOffline } from '../offline/write';
import { bundleRuntime } from './bundle';
import { writePreviews } from './previews';
import { runTool } from './run';

async function runNext(args: string[]): Promise<void> {
  console.log('Bundling the scene runtime and the editor…');
  await Promise.all([bundleRuntime(), bundleEditor()]);
  await runTool('next', 'next', args, { NEXT_TELEMETRY_DISABLED: '1' });
}

export async function build(): Promise<void> {
  await runNext(['build']);
  await writeOffline('out');
  // Last, since readers need none of them offline.
  writePreviews('out');
}

export const dev = (): Promise<void> => runNext(['dev', '--hostname', '127.0.0.1']);
