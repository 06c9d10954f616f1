import type { Crossing } from '../../03-grid/uncover/grid';
import { type Direction, isOnCrossing } from '../../04-movement/walk/walker';
import { ticksPerEnemyStep } from '../play/progress';
import type { Game } from '../play/rules';

export const ARROWS: Record<string, Direction> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

const LOOK_AHEAD = 5;

const exits = ({ x, y }: Crossing): [string, Crossing][] =>
  Object.entries(ARROWS)
    .map(([code, [dx, dy]]): [string, Crossing] => [
      code,
      { x: x + dx, y: y + dy },
    ])
    .filter(
      ([, to]) => Math.min(to.x, to.y) >= 0 && Math.max(to.x, to.y) <= 10,
    );

const pixelsApart = (a: Crossing, b: Crossing): number =>
  Math.abs(a.x - b.x) * 60 + Math.abs(a.y - b.y) * 40;

/** The middles of the unwalked edges, in crossings. */
function unwalked({ grid }: Game): Crossing[] {
  const middles = (edges: boolean[][], dx: number, dy: number): Crossing[] =>
    edges.flatMap((column, x) =>
      column.flatMap((walked, y) => (walked ? [] : { x: x + dx, y: y + dy })),
    );
  return [
    ...middles(grid.horizontal, 0.5, 0),
    ...middles(grid.vertical, 0, 0.5),
  ];
}

/** The arrow that a careful player would press now: for the hourglass, or else for new edges. */
export function chooseArrow(game: Game): string | null {
  const { player, hourglass, enemies } = game;
  if (!isOnCrossing(player)) return null;
  const edges = unwalked(game);
  const goals = hourglass.state === 'shown' ? [hourglass] : edges;
  const fresh = new Set(edges.map(({ x, y }) => x * 100 + y));
  const pace = hourglass.state === 'taken' ? 0.1 : 1 / ticksPerEnemyStep(game);
  const threats = enemies.map((e) => ({ x: e.fineX / 60, y: e.fineY / 40 }));

  function worth(
    from: Crossing,
    to: Crossing,
    walked: number,
    depth: number,
  ): number {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const length = pixelsApart(from, to);
    const risky = threats.some(
      (threat) =>
        pixelsApart(threat, middle) < (walked + length / 2) * pace + 25 ||
        pixelsApart(threat, to) < (walked + length) * pace + 15,
    );
    const key = middle.x * 100 + middle.y;
    const isNew = fresh.delete(key);
    const nearest = Math.min(
      ...goals.map((goal) => pixelsApart(goal, to)),
      1000,
    );
    const pull = goals === edges ? 0.005 : 0.1;
    const later =
      depth === LOOK_AHEAD
        ? [0]
        : exits(to).map(([, next]) =>
            worth(to, next, walked + length, depth + 1),
          );
    if (isNew) fresh.add(key);
    return (
      Number(isNew) -
      nearest * pull -
      (risky ? 200 / depth ** 2 : 0) +
      0.7 * Math.max(...later)
    );
  }

  const ranked = exits(player).map(([code, to]) => ({
    code,
    worth: worth(player, to, 0, 1),
  }));
  return ranked.sort((a, b) => b.worth - a.worth)[0].code;
}
