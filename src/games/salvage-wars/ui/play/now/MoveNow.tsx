import type { ReactNode } from 'react';
import { count } from '../../../../../core/text.ts';
import { gridOf } from '../../../../../hex/grid.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { unitPicture } from '../../../art/unit-picture.ts';
import { reachOf, withCosts } from '../../../rules/movement/reach.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { unitName } from '../../../rules/wording.ts';
import { hexText } from '../../table/phrases.ts';
import { chooseUnit, groupIntent, moveIntent } from '../modes/move.ts';
import { go } from '../modes/moving.ts';
import { selectAllMovers, stepToNext } from '../next-unit.ts';
import type { ActingScope } from '../scope.ts';
import { toggleAdding } from '../selection.ts';
import { SalvageOptions } from './SalvageOptions.tsx';

export function MoveTools({ scope }: { scope: ActingScope }): ReactNode {
  const { adding } = scope.selection;
  return (
    <div className="row compact">
      <button
        data-repeats
        data-tip="Select the next unit that can still act (N)"
        onClick={() => stepToNext(scope)}
      >
        Next unit
      </button>
      <button data-tip="Select every fighter that can still move (A)" onClick={() => selectAllMovers(scope)}>
        All fighters
      </button>
      <button
        aria-pressed={adding}
        data-tip="Each unit that you pick joins the group (or hold Shift)"
        onClick={() => toggleAdding(scope.session)}
      >
        Group
      </button>
    </div>
  );
}

export function UnitMoves({ scope, unit }: { scope: ActingScope; unit: Unit }): ReactNode {
  const { actingView, selection } = scope;
  const { offer } = selection;
  const reach = new Map(reachOf(actingView, unit).map((destination) => [destination.hex, destination]));
  return (
    <>
      {offer && (
        <button onClick={() => void go(scope.session, offer.orders)}>
          <WithGlossary quiet>{offer.label}</WithGlossary>
        </button>
      )}
      {unit.type === 'SB' && <SalvageOptions scope={scope} unit={unit} />}
      <HexList
        key={unit.id}
        label="Destinations"
        verb="Move"
        hexes={[...reach.keys()]}
        describe={(hex) => `${hexText(actingView, hex)}; ${count(reach.get(hex)?.mp ?? 0, 'MP')}`}
        onChoose={(hex) => {
          const destination = reach.get(hex);
          if (destination) moveIntent(scope, unit, withCosts(actingView, unit, destination)).run();
        }}
      />
    </>
  );
}

export function GroupMoves({ scope, units }: { scope: ActingScope; units: readonly Unit[] }): ReactNode {
  const { actingView } = scope;
  return (
    <>
      <h2>{units.length} units together</h2>
      <div className="row reserve">
        {units.map((unit) => (
          <button
            key={unit.id}
            className="quiet"
            aria-label={`Leave out ${unitName(unit)}`}
            onClick={() => chooseUnit(scope, unit, true)}
          >
            <Counter picture={unitPicture(unit, actingView.scenario.ruleset)} size={36} />
          </button>
        ))}
      </div>
      <HexList
        label="Hexes to head for"
        verb="Send"
        hexes={gridOf(actingView.scenario.map).cells.map(({ hex }) => hex)}
        describe={(hex) => hexText(actingView, hex)}
        onChoose={(hex) => groupIntent(scope, units, hex).run()}
      />
    </>
  );
}
