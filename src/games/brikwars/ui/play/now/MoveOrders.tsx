import { useMemo, type ReactNode } from 'react';
import { capital } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import type { Intent } from '../../../../../ui/play/intent.ts';
import { checkOrder } from '../../../rules/act.ts';
import { weaponsOf } from '../../../rules/combat/arms.ts';
import { hasDriver } from '../../../rules/crew.ts';
import { has } from '../../../rules/damage.ts';
import { isTrooper, modelAt, nameOf } from '../../../rules/lookup.ts';
import { deadLimbsOf } from '../../../rules/movement/jettison.ts';
import { leapOf } from '../../../rules/movement/readiness.ts';
import { squadMoves } from '../../../rules/movement/squads.ts';
import type { Model } from '../../../rules/state.ts';
import { hexText, limbName } from '../../table/phrases.ts';
import { hasFacing } from '../facing.ts';
import { modeOf } from '../modes/mode-of.ts';
import { endsFor } from '../modes/move.ts';
import { OrderButton, TacticButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';
import { whyUnitStays, type Unit } from '../units.ts';
import { FacingDial } from './FacingDial.tsx';

/** One button for each kind of bomb that it has left. */
function Bombs({ model }: { model: Model }): ReactNode {
  const { view } = useScope();
  const bombs = weaponsOf(view, model).filter(({ kind }) => kind === 'bomb');
  return [...new Set(bombs.map(({ name }) => name))].map((name) => {
    const alike = bombs.filter((bomb) => bomb.name === name);
    const weapon = alike[0]?.weapon ?? 0;
    return (
      <TacticButton
        key={name}
        tactic={{ kind: 'bomb', weapon }}
        refusal={checkOrder(view, { type: 'bomb', model: model.id, weapon, hex: model.hex })}
        tip="Fly first, and then drop it on any hex of the way"
      >
        Drop {name} ({alike.length})
      </TacticButton>
    );
  });
}

/** One button for each carrier that troopers can reach. */
function Boarding({ unit }: { unit: Unit }): ReactNode {
  const { view } = useScope();
  const { id, isSquad } = unit;
  const ends = useMemo(() => endsFor(view, unit).filter(({ boards }) => boards), [view, unit]);
  return ends.map(({ hex, path, boards }) => {
    const riders = isSquad ? squadMoves(view, id, hex).filter((step) => step.path.at(-1) === hex).length : 1;
    return (
      <OrderButton
        key={hex}
        data-cue={`board ${boards}`}
        order={isSquad ? { type: 'moveSquad', squad: id, hex } : { type: 'move', model: id, path }}
        tip="The first aboard a machine with no driver takes the controls"
      >
        Board {nameOf(view, boards ?? '')}
        {isSquad && ` (${riders} of ${unit.models.length})`}
      </OrderButton>
    );
  });
}

/** What a unit can do in the Move phase, besides going to the hex that is picked. */
export function MoveOrders({ unit }: { unit: Unit }): ReactNode {
  const scope = useScope();
  const { view, selection } = scope;
  const { leader: model, isSquad } = unit;
  const stays = whyUnitStays(view, unit);
  const isDriven = hasFacing(view, model.id) && hasDriver(view, model);
  const { intent, marks } = modeOf(scope);
  const pickAt = (hex: Hex): Intent => intent({ hex, piece: null, pointer: 'keyboard', additive: false });
  const offered =
    stays && !selection.tactic
      ? []
      : [...new Set(marks.zones?.flatMap(({ hexes }) => hexes))].filter(
          (hex) => selection.tactic ?? !modelAt(view, hex),
        );
  return (
    <>
      {!isSquad && <FacingDial model={model} />}
      <div className="row compact">
        {isTrooper(view, model) && <Boarding unit={unit} />}
        {!isSquad && model.prone && (
          <OrderButton
            order={{ type: 'move', model: model.id, path: [] }}
            tip="It also stands up if you pick a hex for it"
          >
            Stand up, and stay
          </OrderButton>
        )}
        {has(model, 'flipped') && (
          <OrderButton order={{ type: 'turnOver', model: model.id }}>Turn it over</OrderButton>
        )}
        {deadLimbsOf(model).map((limb) => (
          <OrderButton
            key={limb}
            order={{ type: 'jettison', model: model.id, limb }}
            tip="Drop it for good, with all that is on it. A dead leg then drags no more"
          >
            Jettison {limbName(view, model.id, limb)}
          </OrderButton>
        ))}
        {isDriven && (
          <TacticButton tactic={{ kind: 'ram' }} refusal={stays} tip="Run into something">
            Ram
          </TacticButton>
        )}
        {isDriven && leapOf(view, model) && (
          <TacticButton tactic={{ kind: 'jump' }} refusal={stays} tip="Jump, in place of its move">
            Jump
          </TacticButton>
        )}
        <Bombs model={model} />
      </div>
      <HexList
        label={selection.tactic ? 'Marked hexes' : 'Hexes in reach'}
        verb={selection.tactic ? capital(selection.tactic.kind) : 'Move there'}
        hexes={offered}
        describe={(hex) => hexText(view, hex)}
        onChoose={(hex) => pickAt(hex).run()}
      />
    </>
  );
}
