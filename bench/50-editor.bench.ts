import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright';
import { boardReady, button, pointOf } from '../e2e/support/game.ts';
import { pickFile } from '../e2e/support/library.ts';
import { randomAt } from '../src/core/dice.ts';
import { SIDES } from '../src/core/sides.ts';
import { LIMITS } from '../src/files/limits.ts';
import { withParts } from '../src/games/salvage-wars/files/with-parts.ts';
import { writeScenario } from '../src/games/salvage-wars/files/write.ts';
import { UNIT_TYPES } from '../src/games/salvage-wars/rules/pieces.ts';
import { barePosition } from '../src/games/salvage-wars/ui/editor/edits/new-position.ts';
import { gridOf, hexesOfRow } from '../src/hex/grid.ts';
import { STANDARD_SCENARIOS } from '../src/index.ts';
import { drawRoad, paintElevation, paintTerrain } from '../src/store/editor/map-edits.ts';
import { blankMap } from '../src/store/editor/outline-edits.ts';
import { panTime } from './page/pan-time.ts';
import { scriptTimes } from './page/script-time.ts';
import { withSite } from './page/site.ts';
import { percentile, report } from './report.ts';

const SIZE = LIMITS.mapSize;
const EDITS = 15;
const TARGET = { atMost: 25 };
/** Ample for an edit to be checked, stored and drawn. */
const SETTLE_MS = 300;

/** The largest map, about a third of it under terrain, with as many BOPPERs as a file may hold. */
function largestScenario() {
  const { basic } = STANDARD_SCENARIOS;
  let map = blankMap(basic.map, SIZE, SIZE);
  const hexes = gridOf(map).cells.map(({ hex }) => hex);
  const some = (seed: number, share: number) => hexes.filter((_, n) => randomAt(seed, n) < share);
  map = paintTerrain(paintTerrain(map, some(1, 0.15), 'woods'), some(2, 0.1), 'town');
  map = paintElevation(map, some(3, 0.1), 1);
  for (const row of map.rows.filter((_, n) => n % 10 === 5)) map = drawRoad(map, row);
  const scenario = withParts(basic, { map });
  const position = barePosition(scenario);
  const units = Array.from({ length: LIMITS.boppers }, (_, n) => ({
    side: SIDES[n % 2],
    type: UNIT_TYPES[n % UNIT_TYPES.length],
    hex: hexes[n * 7],
  }));
  return { ...scenario, position: { ...position, units } };
}

const scenario = largestScenario();
const middleOf = (row: number) =>
  hexesOfRow(scenario.map.rows[row]).slice(SIZE / 2 - 8, SIZE / 2 - 8 + EDITS);

/** The median script time of a mouse action at each of these hexes. */
async function timeAt(page: Page, hexes: string[], action: (x: number, y: number) => Promise<void>) {
  const times = await scriptTimes(page, async (measure) => {
    for (const hex of hexes) {
      const { x, y } = await pointOf(page, hex);
      await measure(() => action(x, y).then(() => pause(SETTLE_MS)));
    }
  });
  return percentile(times, 0.5);
}

await withSite(async (open) => {
  const page = await open();
  await page.goto('./#/editor');
  await pickFile(page, 'largest.json', writeScenario(scenario));
  await boardReady(page);
  await page.getByRole('tab', { name: 'Map' }).click();
  await button(page, 'Canal').click();
  const line = (what: string) => `Editor, ${SIZE} by ${SIZE} with ${LIMITS.boppers} BOPPERs: ${what}`;
  const click = (x: number, y: number) => page.mouse.click(x, y);
  report(line('a hex painted, checked and saved'), await timeAt(page, middleOf(28), click), 'ms', TARGET);
  await page.mouse.down();
  const dragged = await timeAt(page, middleOf(30), (x, y) => page.mouse.move(x, y));
  await page.mouse.up();
  report(line('each hex of a painting drag'), dragged, 'ms', TARGET);
  await page.getByRole('tab', { name: 'Scenario' }).click();
  report(line('a frame while panning'), await panTime(page), 'ms', { atMost: 2 });
});
