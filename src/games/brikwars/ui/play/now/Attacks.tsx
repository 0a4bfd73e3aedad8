import { useState, type ReactNode } from 'react';
import type { Picture } from '../../../../../board/scene.ts';
import { sameData } from '../../../../../core/same-data.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { PieceButton } from '../../../../../ui/table/PieceButton.tsx';
import { counterOf } from '../../../art/counter.ts';
import { masonryPicture, RUBBLE } from '../../../art/masonry.ts';
import { isGun, weaponsOf, whyNoAttack } from '../../../rules/combat/arms.ts';
import { bladesOf } from '../../../rules/combat/close.ts';
import { partsOf } from '../../../rules/combat/targets.ts';
import { findModel, findStructure } from '../../../rules/lookup.ts';
import type { Aim, Part } from '../../../rules/orders.ts';
import type { Model, View } from '../../../rules/state.ts';
import { limbName } from '../../table/phrases.ts';
import { makeAttack } from '../modes/attack.ts';
import { briefOf, headlineOf, workingOf } from '../odds-text.ts';
import { bestOpening, isOpening, openingsOf, type Opening } from '../openings.ts';
import { TacticButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';
import { unitsOf, type Unit } from '../units.ts';

function pictureOf(view: View, id: string, hex: Hex): Picture {
  const [model, structure] = [findModel(view, id), findStructure(view, id)];
  if (model) return counterOf(view, model);
  return structure ? masonryPicture(structure.rooms.includes(hex) ? 'room' : 'wall', structure) : RUBBLE;
}

/** With `by`, the row shows the attacker in place of the target. */
function OpeningRow({ opening, by }: { opening: Opening; by?: Unit }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { order, hex } = opening;
  if (order.type === 'bomb') return null;
  return (
    <div className="target-row">
      <PieceButton
        data-cue={['attack', order.target, order.part, order.index]
          .filter((word) => word !== undefined)
          .join(' ')}
        picture={pictureOf(view, by?.leader.id ?? order.target, hex)}
        name={`${by ? `${by.name}. ` : ''}${headlineOf(view, opening)}${findStructure(view, order.target) ? ` (${hex})` : ''}`}
        detail={briefOf(view, opening).join('\n')}
        onClick={() => makeAttack(scope, opening)}
      />
    </div>
  );
}

/** The whole working, where the row has only its gist. */
function Rolls({ opening }: { opening: Opening }): ReactNode {
  const { view } = useScope();
  const working = workingOf(view, opening);
  if (sameData(working, briefOf(view, opening))) return null;
  return (
    <details className="small">
      <summary>Each roll</summary>
      <p className="rolls">{working.join('\n')}</p>
    </details>
  );
}

const GAINS: Readonly<Record<Part, string>> = {
  limb: 'A harmed limb rolls on its own Ker-Pow table, and the rest of the robot is unhurt.',
  weapon: 'A harmed weapon is lost, and goes off if it is an explosive.',
  driver: 'A driver has only his own Armor, and the machine is left with no one to drive it.',
  door: 'A door is weaker than a wall, and opens the building.',
};

const gainsOf = (aims: readonly Aim[]): string =>
  [...new Set(aims.map(({ part }) => part && GAINS[part]))].join(' ');

/** Attacks that are seldom wanted. Their odds are worked out only once it is opened. */
function Folded({
  title,
  none,
  aims,
  unit,
}: {
  title: string;
  none: string;
  aims: readonly Aim[];
  unit: Unit;
}): ReactNode {
  const { view, selection } = useScope();
  const [open, setOpen] = useState(false);
  const openings = open
    ? aims.map((aim) => bestOpening(view, unit, aim, selection.tactic)).filter(isOpening)
    : [];
  const gains = openings.length > 0 && gainsOf(aims);
  if (aims.length === 0) return null;
  return (
    <details className="small" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {gains && <p className="muted">{gains}</p>}
      {openings.map((opening, n) => (
        <OpeningRow key={n} opening={opening} />
      ))}
      {open && openings.length === 0 && <p className="muted">{none}</p>}
    </details>
  );
}

/** A single weapon, or close combat, in place of whatever is likeliest to harm. */
function WeaponChoice({ model }: { model: Model }): ReactNode {
  const { view } = useScope();
  const ready = weaponsOf(view, model).filter(
    (arm) => (isGun(arm) || arm.thrown || arm.kind === 'timeBomb') && !model.used.includes(arm.weapon),
  );
  const canFight = bladesOf(view, model).length > 0 && model.used.length === 0;
  if (ready.length + Number(canFight) < 2) return null;
  return (
    <div className="row compact" role="group" aria-label="Use only">
      <span className="muted small">Use only</span>
      {ready.map(({ weapon, name, limb }) => (
        <TacticButton
          key={weapon}
          tactic={{ kind: 'weapon', weapon }}
          tip={limb === null ? undefined : limbName(view, model.id, limb)}
        >
          {name}
        </TacticButton>
      ))}
      {canFight && <TacticButton tactic={{ kind: 'fight' }}>Close combat</TacticButton>}
    </div>
  );
}

/** Those that can attack an enemy, for a player who picks the target first. */
export function Attackers({ target }: { target: Model }): ReactNode {
  const { view } = useScope();
  return unitsOf(view).map((unit) => {
    const opening = bestOpening(view, unit, { target: target.id });
    return isOpening(opening) && <OpeningRow key={unit.id} opening={opening} by={unit} />;
  });
}

/** Everything that a unit can attack, with the odds. */
export function Attacks({ unit }: { unit: Unit }): ReactNode {
  const { view, selection } = useScope();
  const partsAt = (target: string): Aim[] => partsOf(view, target).map((part) => ({ target, ...part }));
  const openings = openingsOf(view, unit, selection.tactic);
  // An army's building is a model too, and so among the targets already.
  const masonry = view.structures.filter(({ id, side }) => side !== view.side && !findModel(view, id));
  if (unit.models.every((model) => whyNoAttack(view, model))) return null;
  return (
    <>
      {!unit.isSquad && <WeaponChoice model={unit.leader} />}
      <ul className="plain-list targets" aria-label="Targets">
        {openings.map((opening) => {
          const target = 'target' in opening.order ? opening.order.target : '';
          return (
            <li key={target}>
              <OpeningRow opening={opening} />
              <Rolls opening={opening} />
              <Folded
                title="Aim at a part"
                none="No part of it can be picked out from here."
                aims={partsAt(target)}
                unit={unit}
              />
            </li>
          );
        })}
      </ul>
      <Folded
        title="Attack a wall or building"
        none="None is in reach."
        aims={masonry.map(({ id }) => ({ target: id }))}
        unit={unit}
      />
    </>
  );
}
