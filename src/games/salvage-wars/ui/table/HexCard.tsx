import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { capital, count, listOf } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { isHill, isOpenWater, isRuins } from '../../../../hex/terrain.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { PieceButton } from '../../../../ui/table/PieceButton.tsx';
import { unitPicture } from '../../art/unit-picture.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { complexAt } from '../../rules/lookup.ts';
import { entryCostOf } from '../../rules/movement/step.ts';
import type { Salvage, Unit } from '../../rules/pieces.ts';
import { occupierOf, scrapyardRule, scrapyardsOf } from '../../rules/scrapyards.ts';
import type { View } from '../../rules/view.ts';
import { nameOf, unitName } from '../../rules/wording.ts';
import { groundText, salvageName, statusText, typesText, typesThatMove } from './phrases.ts';

function effectsOf(view: View, hex: Hex): string[] {
  const { ruleset, map, sides } = view.scenario;
  const cell = cellAt(map, hex);
  const complex = complexAt(view, hex);
  const [scrapyards, holder] = [scrapyardsOf(view.scenario), occupierOf(view, hex)];
  const site = view.sites[hex];
  const worth = (item: Salvage): string => `about ${expectedYield(ruleset, item).toFixed(1)} RPs`;
  const cliffs = cell.links.filter((link) => link.cliff).map((link) => link.to.hex);
  const [swimmers, fliers] = [typesThatMove(ruleset, 'amphibious'), typesThatMove(ruleset, 'flying')];
  const effects = [
    `Ground units pay ${count(entryCostOf(view, cell), 'MP')} to enter.`,
    complex && `${capital(nameOf(complex))} stands here, with ${count(complex.rp, 'RP')} in stock.`,
    isRuins(cell) && `Ground units here have ${ruleset.combat.ruinsFactor}× strength.`,
    isOpenWater(cell) &&
      !complex &&
      `Ground units${swimmers.length > 0 ? ` other than ${typesText(swimmers)}` : ''} must stop here, and have ${ruleset.combat.waterFactor}× strength.`,
    cell.terrain === 'woods' && fliers.length > 0 && `${typesText(fliers)} cannot attack ground units here.`,
    isHill(cell) &&
      `Elevation ${cell.elevation}: climbing a slope costs ${count(ruleset.movement.upSlope, 'MP')} more.`,
    cell.onRoad && 'A move wholly by road goes one hex farther.',
    cliffs.length > 0 && `A cliff bars the way to ${listOf(cliffs)}.`,
    scrapyards.hexes.includes(hex) &&
      `A scrapyard, held by ${holder ? SIDE_NAMES[holder] : 'no one'}. ${scrapyardRule(scrapyards)}`,
    site && `A grade ${site} site: each chit yields ${worth({ kind: 'chit', id: '', grade: site })}.`,
    ...view.debris
      .filter((debris) => debris.hex === hex)
      .map(({ item }) => `${capital(salvageName(item))}, worth ${worth(item)}.`),
    ...view.missiles
      .filter((missile) => missile.hex === hex)
      .map(({ side, kind, target }) => `${SIDE_NAMES[side]}’s ${kind} missile is after ${target}.`),
    ...SIDES.map((side) => {
      const points = sides[side].objectives[hex];
      return points
        ? `Worth ${count(points, 'point')} to ${SIDE_NAMES[side]} if it has a ground unit here at the end.`
        : null;
    }),
  ];
  return effects.filter((effect) => typeof effect === 'string');
}

interface Props {
  view: View;
  hex: Hex;
  /** A unit that is already shown, and is left out of the list. */
  besides?: string;
  onChoose: (unit: Unit) => void;
}

/** A hex with its effects, and a button for each unit in it. */
export function HexCard({ view, hex, besides, onChoose }: Props): ReactNode {
  const units = view.units.filter((unit) => unit.hex === hex && unit.id !== besides);
  return (
    <div>
      <h4>Hex {groundText(view, hex)}</h4>
      <p className="muted small">
        <WithGlossary>{effectsOf(view, hex).join(' ')}</WithGlossary>
      </p>
      {units.map((unit) => (
        <PieceButton
          key={unit.id}
          picture={unitPicture(unit, view.scenario.ruleset)}
          name={`${SIDE_NAMES[unit.side]} ${unitName(unit)}`}
          detail={statusText(view, unit)}
          onClick={() => onChoose(unit)}
        />
      ))}
    </div>
  );
}
