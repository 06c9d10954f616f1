import type { Texture } from 'engine';
import { drawSea } from '../../01-delta-time/flight/sea';
import {
  drawBand,
  drawBar,
  GOLD,
  MIST,
  WHITE,
  write,
} from '../../02-scenes/tour/lettering';
import type { Vector } from '../../03-key-state/pilot/steering';
import {
  drawShadows,
  drawSprites,
} from '../../04-mask-animation/squadron/masked-sprite';
import { PLANE_SHEETS } from '../../04-mask-animation/squadron/plane-sheets';
import type { Sprite } from '../../04-mask-animation/squadron/sheet-quad';
import type { Battle } from './battle';
import { SHEETS } from './sheets';
import { BOSS_SECOND } from './waves';

const SEA_UNITS_PER_SECOND = 8;
const CLOUD_UNITS_PER_SECOND = 14;
const CLOUD_LOOP_UNITS = 120;
const NOTICE_SECONDS = 3;
const ALARM = [1, 0.42, 0.4] as const;

// Clouds are nearer than the sea, so they pass faster.
// ko: 구름은 바다보다 가까이 있으므로 더 빨리 지나갑니다.
function clouds(seconds: number): Sprite[] {
  return [12, 50, 28].map((x, frame) => {
    const fallen = CLOUD_UNITS_PER_SECOND * seconds + 40 * frame;
    const y = 80 - (fallen % CLOUD_LOOP_UNITS);
    return { sheet: SHEETS.cloud, frame, x, y };
  });
}

export function drawBattle(battle: Battle, frame: number): void {
  const { player, seconds } = battle;
  const at = (sheet: Texture, { x, y }: Vector): Sprite => ({
    sheet,
    frame,
    x,
    y,
  });
  const planes = battle.enemies.map((enemy) => at(SHEETS[enemy.name], enemy));
  if (player.lives > 0) planes.push(at(PLANE_SHEETS[player.kind], player));

  // #region layers
  drawSea(SEA_UNITS_PER_SECOND * seconds);
  drawShadows(planes);
  drawSprites(clouds(seconds));
  drawSprites(
    battle.shots.map((s) => at(s.damage > 1 ? SHEETS.shell : SHEETS.shot, s)),
  );
  // One at a time, so that planes cover each other properly.
  // ko: 비행기끼리 제대로 가리도록 한 대씩 그립니다.
  for (const plane of planes) drawSprites([plane]);
  // #endregion
  if (player.shieldSeconds > 0) drawSprites([at(SHEETS.shield, player)]);
  drawSprites(battle.pickups.map((pickup) => at(SHEETS.power, pickup)));
  drawSprites(
    battle.blasts.map(({ x, y, animation }) => ({
      sheet: SHEETS.blast,
      frame: animation.frame,
      x,
      y,
    })),
  );
  // Whatever can hurt the player goes on top.
  // ko: 플레이어를 맞힐 수 있는 탄은 맨 위에 그립니다.
  drawSprites(battle.pellets.map((pellet) => at(SHEETS.pellet, pellet)));
  drawStatus(battle);
}

function drawStatus({ player, enemies, score, seconds }: Battle): void {
  drawBand(66, 4);
  write(`LIVES ${player.lives}`, 68, WHITE, 2, 8);
  write(`${score}`.padStart(6, '0'), 68, GOLD);
  write(`BOMBS ${player.bombs}`, 68, WHITE, 2, 52);
  const boss = enemies.find(({ name }) => name === 'boss');
  if (boss) drawBar(64, boss.healthShare, ALARM);
  if (seconds < NOTICE_SECONDS) {
    write(
      { en: 'Space: fire   X: bomb', ko: 'Space: 발사   X: 폭탄' },
      36,
      MIST,
    );
  }
  if (seconds > BOSS_SECOND - NOTICE_SECONDS && seconds < BOSS_SECOND) {
    drawBand(38, 10);
    write('WARNING', 43, ALARM, 5);
  }
}
