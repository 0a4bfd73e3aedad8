import type { ReactNode } from 'react';
import { sameData } from '../../../../../core/same-data.ts';
import { capital } from '../../../../../core/text.ts';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { RuleLink } from '../../../../../ui/kit/RuleLink.tsx';
import { setSelection, toggled } from '../../../../../ui/play/picking.ts';
import { opFireShots, type OpShot } from '../../../rules/combat/op-fire.ts';
import { getUnit } from '../../../rules/lookup.ts';
import { weaponName } from '../../table/DamageSheet.tsx';
import { unitName } from '../../table/phrases.ts';
import { Unveil } from '../Look.tsx';
import {
  dodgeChances,
  dodgersOf,
  dodgeText,
  letItPass,
  opFireChance,
  stand,
  veiledWatchers,
  volleyOf,
  volleyText,
  wait,
} from '../modes/pause.ts';
import { spreadText, workingText } from '../odds-text.ts';
import { OrderButton } from '../OrderButton.tsx';
import { useScope } from '../scope.ts';

function ShotChoice({ shot }: { shot: OpShot }): ReactNode {
  const scope = useScope();
  const { view, session } = scope;
  const { ruleset } = view.scenario;
  const unit = getUnit(view, shot.unit);
  const weapon = unit.weapons.length > 1 && unit.weapons[shot.weapon - 1];
  const chance = opFireChance(view, shot);
  const volley = volleyOf(scope);
  const others = volley.filter((other) => !sameData(other, shot));
  return (
    <Check
      checked={others.length < volley.length}
      onChange={(on) => setSelection(session, { volley: on ? [...others, shot] : others })}
    >
      {capital(unitName(ruleset, unit))}
      {weapon && `’s ${weaponName(ruleset, weapon)} (no. ${shot.weapon})`}:{' '}
      <b>{spreadText(chance.standing)}</b> <span className="detail">{workingText(chance)}</span>
    </Check>
  );
}

function ToReplies(): ReactNode {
  const { session } = useScope();
  return (
    <button className="quiet link" onClick={() => setSelection(session, { tab: 'replies' })}>
      Set standing replies
    </button>
  );
}

export function OpFireNow(): ReactNode {
  const scope = useScope();
  const { view } = scope;
  const volley = volleyOf(scope);
  const veiled = veiledWatchers(view).map(({ id }) => id);
  return (
    <div className="pause stack" role="group" aria-label="Opportunity fire" data-side={scope.acting}>
      <h2 className="side-text">Fire on it as it moves?</h2>
      <div className="replies">
        {volley.length > 0 ? (
          <OrderButton
            className="primary"
            order={{ type: 'opFire', shots: volley }}
            tip="OpFire with the weapons that are ticked (F)"
          >
            Fire <small>{volleyText(scope)}</small>
          </OrderButton>
        ) : (
          <span />
        )}
        <button
          data-cue="wait"
          data-tip="Hold fire, and be asked again at its next hex (S)"
          onClick={() => wait(scope)}
        >
          Wait
        </button>
        <button data-tip="Hold fire for the rest of this unit’s move (P)" onClick={() => letItPass(scope)}>
          Let it pass
        </button>
      </div>
      <div>
        {opFireShots(view).map((shot) => (
          <ShotChoice key={`${shot.unit} ${shot.weapon}`} shot={shot} />
        ))}
      </div>
      {veiled.length > 0 && (
        <Unveil ids={veiled}>A shared screen does not show whether a unit with a secret has a shot.</Unveil>
      )}
      <p className="muted small">
        A weapon fires once a turn, and a unit that has fired cannot evade. You are not told whether the move
        ends here. <RuleLink rule="6.1" /> <ToReplies />
      </p>
    </div>
  );
}

export function EvadeNow(): ReactNode {
  const scope = useScope();
  const { view, session } = scope;
  const chances = dodgeChances(view);
  const units = dodgersOf(scope);
  return (
    <div className="pause stack" role="group" aria-label="Under fire" data-side={scope.acting}>
      <h2 className="side-text">Under fire. Evade?</h2>
      <div className="replies">
        <OrderButton className="primary" order={{ type: 'dodge', units }} tip="Make it harder to hit (V)">
          Evade
        </OrderButton>
        <button
          data-cue="stand"
          data-tip="Take the shot, and keep the right to fire (S)"
          onClick={() => stand(scope)}
        >
          Stand
        </button>
      </div>
      {chances.map((chance) => {
        const { id } = chance.target;
        const words = (
          <>
            {capital(unitName(view.scenario.ruleset, chance.target))} is hit {dodgeText(chance)}.{' '}
            <span className="detail">{workingText(chance)}</span>
          </>
        );
        return chances.length === 1 ? (
          <p key={id}>{words}</p>
        ) : (
          <Check
            key={id}
            checked={units.includes(id)}
            onChange={() => setSelection(session, { dodgers: toggled(units, id) })}
          >
            {words}
          </Check>
        );
      })}
      <p className="muted small">
        A unit that evades cannot fire for the rest of this turn. <RuleLink rule="4.2" /> <ToReplies />
      </p>
    </div>
  );
}
