import { surface } from 'engine';
import { FormatError } from '../../../../lib/formats/format-error';
import { LEVEL_FILE } from './level-file';
import { drawListing } from './listing';
import { openLevel } from './open-level';
import { type Screen, tour } from './tour';

surface.setSize(480, 320);

// #region catch
function start(): Screen {
  try {
    return tour(openLevel(LEVEL_FILE));
  } catch (error) {
    if (!(error instanceof FormatError) || !error.place) throw error;
    const { message, place } = error;
    return { update() {}, draw: () => drawListing(message, LEVEL_FILE, place) };
  }
}
// #endregion

export const { update, draw } = start();
