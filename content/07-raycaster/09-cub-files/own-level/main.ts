import { droppedLevel, surface } from 'engine';
import { LEVEL_FILE } from '../level/level-file';
import { openLevel } from '../level/open-level';
import { tour } from '../level/tour';

surface.setSize(640, 400);

// The page has read a dropped file with the same parseCub.
// ko: 끌어다 놓은 파일은 페이지가 똑같은 parseCub으로 읽어 둡니다.
export const { update, draw } = tour(droppedLevel() ?? openLevel(LEVEL_FILE));
