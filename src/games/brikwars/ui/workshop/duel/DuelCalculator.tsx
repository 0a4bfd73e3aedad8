import { useState, type ReactNode } from 'react';
import { whole } from '../../../../../core/fields.ts';
import { sameData } from '../../../../../core/same-data.ts';
import { NumberInput, Select } from '../../../../../ui/editor/fields/inputs.tsx';
import { Check } from '../../../../../ui/kit/Choice.tsx';
import { DESIGNS } from '../../../content/designs.ts';
import { STANDARD_RULESET } from '../../../content/standard-ruleset.ts';
import type { Design } from '../../../rules/design/design.ts';
import { duel } from '../../../rules/duel.ts';
import { DiceInput } from '../DiceInput.tsx';
import { Field } from '../forms/fields.tsx';
import { useOwnDesigns } from '../own-work.ts';
import { Portrait } from '../Portrait.tsx';
import { standardStats } from '../standard-stats.ts';
import { WEAPON_OPTIONS } from '../WeaponOptions.tsx';
import { nameOf } from '../wording.ts';
import { aimsAt, attackBy, attacksOf, defenceOf, shotOf, type Attack, type Defence } from './choices.ts';
import { DuelResult } from './DuelResult.tsx';
import './duel.css';

const FACING_LEFT = { heading: Math.PI * 0.7 };

interface SideProps<T> {
  readonly designs: readonly Design[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

function DesignMenu({ label, designs, value, onChange }: SideProps<Design> & { label: string }): ReactNode {
  return (
    <Field label={label} wide>
      <Select
        value={designs.findIndex((design) => sameData(design, value))}
        options={designs.map((design, n) => [n, nameOf(design)] as const)}
        onChange={(n) => onChange(designs[n] ?? value)}
      />
    </Field>
  );
}

function Attacker({ designs, value: attack, onChange }: SideProps<Attack>): ReactNode {
  const { design } = attack;
  const set = (change: Partial<Attack>): void => onChange({ ...attack, ...change });
  const own = attacksOf(design);
  return (
    <div className="design-part" role="group" aria-label="Attacker">
      <div className="duel-side">
        <Portrait design={design} size={64} />
        <DesignMenu
          label="Attacker"
          designs={designs}
          value={design}
          onChange={(next) => onChange(attackBy(next))}
        />
      </div>
      <Field label="Weapon">
        <select
          value={attack.weapon}
          onChange={({ target }) => onChange(attackBy(design, target.value, attack.skill))}
        >
          {own.length > 0 && (
            <optgroup label="Its own">
              {own.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
          {WEAPON_OPTIONS.mounted}
        </select>
      </Field>
      <div className="design-fields">
        <Field label="Skill">
          <DiceInput value={attack.skill} onChange={(skill) => set({ skill })} />
        </Field>
        <Field label="Hits on">
          <NumberInput
            strict
            range={whole(0, 99)}
            value={attack.usage}
            onChange={(usage) => set({ usage: usage ?? 0 })}
          />
        </Field>
        <Field label="Damage">
          <DiceInput value={attack.damage} onChange={(damage) => set({ damage })} />
        </Field>
        <Field label="Add to Skill">
          <NumberInput
            strict
            range={whole(-99, 99)}
            value={attack.modifier}
            onChange={(modifier) => set({ modifier: modifier ?? 0 })}
          />
        </Field>
        {attack.payload !== undefined && (
          <Field label="Payload’s Armor">
            <NumberInput
              strict
              range={whole(1, 99)}
              value={attack.payload}
              onChange={(payload) => set({ payload: payload ?? 1 })}
            />
          </Field>
        )}
      </div>
      {attack.note && <p className="muted small">{attack.note}</p>}
    </div>
  );
}

function Target({ designs, value: defence, onChange }: SideProps<Defence>): ReactNode {
  const { design, aim } = defence;
  const stats = standardStats(design);
  const aims = aimsAt(stats);
  const check = (key: 'cover' | 'airborne' | 'shielded' | 'pointBlank', label: string): ReactNode => (
    <Check checked={defence[key]} onChange={(on) => onChange({ ...defence, [key]: on })}>
      {label}
    </Check>
  );
  return (
    <div className="design-part" role="group" aria-label="Target">
      <div className="duel-side">
        <Portrait design={design} size={64} pose={FACING_LEFT} />
        <DesignMenu
          label="Target"
          designs={designs}
          value={design}
          onChange={(next) => onChange(defenceOf(next))}
        />
      </div>
      <div className="design-fields">
        {aims.length > 1 && (
          <Field label="Aim at">
            <Select value={aim} options={aims} onChange={(next) => onChange({ ...defence, aim: next })} />
          </Field>
        )}
        {typeof aim !== 'number' && (
          <Field label="Armor">
            <DiceInput value={defence.armor} onChange={(armor) => onChange({ ...defence, armor })} />
          </Field>
        )}
      </div>
      <div className="row design-checks">
        {check('cover', 'Behind cover')}
        {stats.kind !== 'building' && check('airborne', 'In the air')}
        {stats.kind === 'trooper' &&
          stats.shields.length > 0 &&
          check('shielded', 'Its shield faces the shot')}
        {check('pointBlank', 'Less than an inch away')}
      </div>
    </div>
  );
}

/** The exact odds of one shot. `inHand` are offered first, and the first of them attacks. */
export function DuelCalculator({ inHand = [] }: { inHand?: readonly Design[] }): ReactNode {
  const [attack, setAttack] = useState(() => attackBy(inHand[0] ?? DESIGNS.grandDuchess));
  const [defence, setDefence] = useState(() => defenceOf(DESIGNS.terrier));
  const all = [...inHand, ...useOwnDesigns(), ...Object.values(DESIGNS), attack.design, defence.design];
  const designs = all.filter((design, n) => all.findIndex((other) => sameData(other, design)) === n);
  return (
    <div className="stack">
      <p className="muted small">
        Choose any two designs, or type any figures. The chances count every roll of the dice, so they are
        exact.
      </p>
      <div className="duel-sides">
        <Attacker designs={designs} value={attack} onChange={setAttack} />
        <Target designs={designs} value={defence} onChange={setDefence} />
      </div>
      <DuelResult odds={duel(shotOf(attack, defence), STANDARD_RULESET)} kind={defence.design.kind} />
    </div>
  );
}
