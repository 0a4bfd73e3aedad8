import type { ReactNode } from 'react';
import { ranked } from '../../../../../core/best.ts';
import { isRefusal } from '../../../../../core/result.ts';
import { sameData } from '../../../../../core/same-data.ts';
import { capital } from '../../../../../core/text.ts';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { HexList } from '../../../../../ui/play/HexList.tsx';
import { refused } from '../../../../../ui/play/intent.ts';
import { setSelection, toggled } from '../../../../../ui/play/picking.ts';
import { PieceButton } from '../../../../../ui/table/PieceButton.tsx';
import { unitPicture } from '../../../art/unit-picture.ts';
import { sleeperPrey } from '../../../rules/combat/mines.ts';
import { isAreaWeapon } from '../../../rules/combat/odds.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { armamentsOf, openingsOf, prospectOf, type Opening } from '../../../rules/preview/chances.ts';
import { fieldOfFire } from '../../../rules/preview/outlook.ts';
import { hexText, unitName } from '../../table/phrases.ts';
import { arm } from '../actions.ts';
import { openingIntent, shotIntent } from '../modes/fire.ts';
import { armamentName, chanceText, endangeredText, workingText } from '../odds-text.ts';
import { useScope } from '../scope.ts';

function Triggers(): ReactNode {
  const { session, view, selection } = useScope();
  const types = sleeperPrey(view.scenario);
  const chosen = selection.triggers ?? types;
  return (
    <fieldset>
      <legend className="muted small">The Sleeper waits for</legend>
      <div className="attackers">
        {types.map((type) => (
          <Check
            key={type}
            checked={chosen.includes(type)}
            onChange={() => setSelection(session, { triggers: toggled(chosen, type) })}
          >
            {view.scenario.ruleset.units[type].name}
          </Check>
        ))}
      </div>
    </fieldset>
  );
}

function Target({ opening }: { opening: Opening }): ReactNode {
  const scope = useScope();
  const { ruleset } = scope.view.scenario;
  const { chance, aim } = opening;
  const others = endangeredText(ruleset, opening, chance);
  const weapon = aim.unit.weapons.length > 1 || aim.round ? `${armamentName(ruleset, aim)}: ` : '';
  return (
    <PieceButton
      data-cue={`fire ${chance.target.id}`}
      picture={unitPicture(chance.target)}
      name={`Fire at ${unitName(ruleset, chance.target)}: ${chanceText(chance)}`}
      detail={capital(`${weapon}${workingText(chance)}${others && `. It also attacks ${others}`}`)}
      onClick={() => openingIntent(scope, opening).run()}
    />
  );
}

/** The choice of weapon or round where there is one, and every enemy that can be shot. */
export function Weapons({ unit }: { unit: Unit }): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const { armament } = scope.selection;
  const armaments = armamentsOf(view, unit);
  const openings = armament ? openingsOf(view, unit, [armament]) : (scope.inHand?.outlook.openings ?? []);
  return (
    <>
      {(armaments.length > 1 || armament) && (
        <div className="row compact" role="group" aria-label="Aim one weapon">
          <span className="muted small">Aim</span>
          {armaments.map((each) => (
            <button
              key={`${each.kind} ${each.round}`}
              data-cue={`arm ${each.round ?? each.kind}`}
              aria-pressed={sameData(each, armament)}
              onClick={() => arm(scope, unit, sameData(each, armament) ? null : each)}
            >
              {capital(armamentName(view.scenario.ruleset, each))}
            </button>
          ))}
        </div>
      )}
      {armament?.round === 'sleeper' && <Triggers />}
      {openings.length > 0 && (
        <ul className="plain-list" aria-label="Targets">
          {ranked(openings, ({ chance }) => chance.standing[1]).map((opening) => (
            <li key={opening.chance.target.id}>
              <Target opening={opening} />
            </li>
          ))}
        </ul>
      )}
      {armament && isAreaWeapon(armament.kind) && (
        <HexList
          label="Hexes in range"
          verb="Fire there"
          hexes={fieldOfFire(view, unit, [armament.kind])}
          describe={(hex) => hexText(view, hex)}
          onChoose={(hex) => {
            const prospect = prospectOf(view, unit, armament, { hex });
            (isRefusal(prospect) ? refused(prospect) : shotIntent(scope, prospect, undefined)).run();
          }}
        />
      )}
    </>
  );
}
