import type { Program } from '../sandbox/protocol';
import { ENTRY_FILE } from '../sandbox/scene';
import { moduleLoader } from '../sandbox/worker/modules';
import { runScene, type Setting } from './host';

// The script of a scene's one HTML file, which finds the scene in the element before it.

export interface Packed extends Setting, Pick<Program, 'modules' | 'three'> {
  pictures: Record<string, string>;
}

const packed: Packed = JSON.parse(document.getElementById('scene')?.textContent ?? '');
void runScene(packed, packed.pictures, () => ({ ...moduleLoader(packed)(`./${ENTRY_FILE}`) }));
