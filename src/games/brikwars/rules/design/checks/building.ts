import type { DesignRules } from '../../ruleset.ts';
import type { BuildingDesign } from '../design.ts';
import { broken, type Problems } from '../problem.ts';
import { checkExtras, checkMountings } from './parts.ts';

export function* checkBuilding(design: BuildingDesign, rules: DesignRules): Problems {
  const { floors = [], walls = [], weapons = [] } = design;
  if (floors.length + walls.length + weapons.length === 0) {
    yield broken('8.1', ['floors'], 'Nothing is built yet.', 'Add a floor, a wall or a weapon.');
  }
  for (const [n, { weapon }] of weapons.entries()) {
    if (rules.weapons[weapon].kind !== 'bomb') continue;
    yield broken('7.1.1', ['weapons', n], `Only a Flyer can carry a ${weapon}.`, 'Choose another weapon.');
  }
  yield* checkMountings(weapons, ['weapons'], rules);
  yield* checkExtras(design.features, 'features', rules);
}
