import type { ReactNode } from 'react';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { isCrest } from '../../../../hex/sight.ts';
import { WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { masonryArmor } from '../../rules/combat/targets.ts';
import { printDice } from '../../rules/dice.ts';
import { groundAt, structureAt, type Ground } from '../../rules/field.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { KnownState } from '../../rules/state.ts';
import { signed } from '../../../../core/text.ts';
import { groundText } from './phrases.ts';

export function groundEffects({ shooting, battle }: Ruleset): Readonly<Record<Ground, string>> {
  const cover = `Cover (${signed(shooting.cover)} to hit), and it blocks sight.`;
  return {
    clear: 'Open ground.',
    woods: `${cover} Troopers pass freely; a machine needs a road.`,
    ruins: `${cover} Machines go at half speed.`,
    water: 'Half speed. Boats keep to it.',
    room: 'It blocks sight. Only troopers enter, and it adds to their Armor.',
    wall: `It blocks sight, and covers those behind it. A trooper climbs one of up to ${battle.highestClimb}″ for ${battle.climb}″ more.`,
  };
}

/** A hex and its effects. */
export function HexCard({ view, hex }: { view: KnownState; hex: Hex }): ReactNode {
  const { ruleset, map } = view.scenario;
  const cell = cellAt(map, hex);
  const structure = structureAt(view, hex);
  const ground = groundAt(view, hex);
  const cliffs = cell.links.filter((link) => link.cliff).map((link) => link.to.hex);
  const effects = [
    groundEffects(ruleset)[ground],
    structure &&
      `${ground === 'wall' ? `It is ${structure.height}″ high, with ` : ''}Armor ${printDice(masonryArmor(view, structure))}.`,
    ground === 'room' && !structure?.open && 'Its door is shut to the enemy.',
    isCrest(cell) && 'A crest blocks sight.',
    cliffs.length > 0 && `A cliff lies toward ${listOf(cliffs)}.`,
    ...view.bombs.map(
      (bomb) =>
        bomb.hex === hex &&
        `A time bomb of ${bomb.damage} goes off as ${SIDE_NAMES[bomb.side]}’s turn ${bomb.turn} begins.`,
    ),
  ];
  return (
    <div>
      <h4>Hex {groundText(view, hex)}</h4>
      <p className="muted small">
        <WithGlossary quiet>{effects.filter(Boolean).join(' ')}</WithGlossary>
      </p>
    </div>
  );
}
