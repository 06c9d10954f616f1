const MAX_LIVES = 5;
const LAST_STAGE = 3;
const HARDEST_LEVEL = 3;

export interface Progress {
  stage: number;
  // The difficulty, which stops at 3, and the number on the scoreboard.
  // ko: 3에서 멈추는 난이도와, 점수판에 보이는 레벨입니다.
  level: number;
  shownLevel: number;
  lives: number;
}

export function firstStage(): Progress {
  return { stage: 1, level: 1, shownLevel: 1, lives: MAX_LIVES };
}

// #region next
export function nextStage(progress: Progress): void {
  progress.stage++;
  if (progress.stage <= LAST_STAGE) return;
  progress.stage = 1;
  progress.shownLevel++;
  if (progress.level < HARDEST_LEVEL) progress.level++;
  else progress.lives = Math.min(progress.lives + 1, MAX_LIVES);
}
// #endregion

export function enemyCount({ stage, level }: Progress): number {
  return stage * level;
}

export function ticksPerEnemyStep({ level }: Progress): number {
  return 4 - level;
}
