import type { ReactNode } from 'react';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { capital } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { cellAt } from '../../../../hex/grid.ts';
import { Abbr, WithGlossary } from '../../../../ui/kit/Abbr.tsx';
import { Counter } from '../../../../ui/map/Counter.tsx';
import { board } from '../../../../ui/map/the-board.ts';
import { PieceButton } from '../../../../ui/table/PieceButton.tsx';
import { salvagePicture, sitePicture } from '../../art/salvage-picture.ts';
import { unitPicture } from '../../art/unit-picture.ts';
import { expectedYield } from '../../rules/factory/costs.ts';
import { GRADES } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { unitName } from '../../rules/wording.ts';
import { cargoText, salvageName } from './phrases.ts';

function Sites({ view }: { view: View }): ReactNode {
  const { ruleset, map } = view.scenario;
  const sites = Object.entries(view.sites);
  return GRADES.map((grade) => {
    const hexes: Hex[] = sites
      .filter((site) => site[1] === grade)
      .map(([hex]) => hex)
      .sort();
    return (
      <li key={grade}>
        <Counter picture={sitePicture(grade)} size={34} />
        <div className="grow">
          <b>Grade {grade}</b>{' '}
          <span className="muted small">
            about {expectedYield(ruleset, { kind: 'chit', id: '', grade }).toFixed(1)} <Abbr quiet>RPs</Abbr>{' '}
            a chit
          </span>
          <div className="row">
            {hexes.map((hex) => (
              <button key={hex} className="link" onClick={() => board.flash([hex])}>
                {[hex, cellAt(map, hex).place].join(' ').trim()}
              </button>
            ))}
            {hexes.length === 0 && <span className="muted">none</span>}
          </div>
        </div>
      </li>
    );
  });
}

export function SalvagePanel({ view }: { view: View }): ReactNode {
  const { ruleset } = view.scenario;
  const salvagers = view.units.filter((unit) => unit.type === 'SB');
  return (
    <div className="stack">
      <p>
        <WithGlossary>{`RPs salvaged so far: Rust ${view.salvaged.rust}, Cobalt ${view.salvaged.cobalt}.`}</WithGlossary>
      </p>
      {salvagers.length > 0 && <h3>Salvage Boppers</h3>}
      <div>
        {salvagers.map((unit) => (
          <PieceButton
            key={unit.id}
            picture={unitPicture(unit, ruleset)}
            name={`${SIDE_NAMES[unit.side]} ${unitName(unit)}`}
            detail={`in ${unit.hex}, ${cargoText(unit) || 'empty'}`}
            onClick={() => board.flash([unit.hex])}
          />
        ))}
      </div>
      <h3>Sites</h3>
      <ul className="items plain-list">
        <Sites view={view} />
      </ul>
      <h3>Wrecks and loose chits</h3>
      <div>
        {view.debris.map(({ hex, item }) => (
          <PieceButton
            key={item.id}
            picture={salvagePicture(item)}
            name={capital(salvageName(item))}
            detail={`in ${hex}, worth about ${expectedYield(ruleset, item).toFixed(1)} RPs`}
            onClick={() => board.flash([hex])}
          />
        ))}
        {view.debris.length === 0 && <p className="muted">None on the map.</p>}
      </div>
    </div>
  );
}
