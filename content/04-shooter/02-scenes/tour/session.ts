import { SceneManager } from './scene-manager';

export const manager = new SceneManager();

// #region session
// What must outlive a scene.
// ko: 씬이 끝나도 남아 있어야 하는 값입니다.
export const session = { plane: 0, score: 0, bestScore: 0, won: false };
// #endregion
