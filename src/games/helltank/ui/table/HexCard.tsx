import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { count, listOf, signed } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { isCrest, isWoodsOrTown } from '../../../../hex/sight.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import type { Unit } from '../../rules/pieces.ts';
import { MOBILITY_CLASSES, type MobilityClass } from '../../rules/ruleset.ts';
import { objectiveAt } from '../../rules/score.ts';
import type { View } from '../../rules/view.ts';
import { ROUND_NAMES } from '../../rules/wording.ts';
import { CLASS_NAMES, groundText } from './phrases.ts';
import { UnitRow } from './UnitsPanel.tsx';

/** "tracked 3, hovercraft barred, …", without the classes that `figure` has nothing for. */
export const byClass = (figure: (mobility: MobilityClass) => string | number | null | false): string =>
  MOBILITY_CLASSES.filter((mobility) => figure(mobility) !== false)
    .map((mobility) => `${CLASS_NAMES[mobility]} ${figure(mobility) ?? 'barred'}`)
    .join(', ');

function effectsOf(view: View, hex: Hex): string {
  const { ruleset, map, highways } = view.scenario;
  const cell = cellAt(map, hex);
  const { terrain } = cell;
  const cover = terrain === 'woods' || terrain === 'town' ? ruleset.modifiers[terrain] : null;
  const cliffs = cell.links.filter((link) => link.cliff).map((link) => link.to.hex);
  const effects = [
    `MPs to enter: ${byClass((mobility) => ruleset.terrain[mobility][terrain])}.`,
    cell.onRoad &&
      highways &&
      `Highway hexes for 1 MP: ${byClass((mobility) => ruleset.terrain[mobility].highwayHexes ?? false)}.`,
    cover &&
      `Cover, added to the die: ${byClass((mobility) => cover[mobility] !== 0 && signed(cover[mobility]))}.`,
    (isWoodsOrTown(cell) || isCrest(cell)) && 'It blocks a line of fire.',
    cell.elevation > 0 && `Elevation ${cell.elevation}: climbing a slope costs more.`,
    cliffs.length > 0 && `A cliff lies toward ${listOf(cliffs)}.`,
    ...SIDES.map((side) => {
      const points = objectiveAt(view.scenario, side, hex);
      if (points === 0) return null;
      return view.taken[side].includes(hex)
        ? `${SIDE_NAMES[side]} has scored it.`
        : `Worth ${count(points, 'VP')} to ${SIDE_NAMES[side]}, once a tracked unit or hovercraft enters it.`;
    }),
    ...view.mines.map(
      (mine) => mine.hex === hex && `${SIDE_NAMES[mine.side]}’s ${ROUND_NAMES[mine.round]} lies here.`,
    ),
  ];
  return effects.filter(Boolean).join(' ');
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
  return (
    <div>
      <h4>Hex {groundText(view.scenario, hex)}</h4>
      <p className="muted small">
        <WithGlossary>{effectsOf(view, hex)}</WithGlossary>
      </p>
      {view.units.map(
        (unit) =>
          unit.hex === hex &&
          unit.id !== besides && (
            <UnitRow key={unit.id} view={view} unit={unit} onClick={() => onChoose(unit)} />
          ),
      )}
    </div>
  );
}
