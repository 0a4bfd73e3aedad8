import type { ReactNode } from 'react';
import type { Side } from '../../../../../core/sides.ts';
import { WithGlossary } from '../../../../../ui/kit/Abbr.tsx';
import { Stepper } from '../../../../../ui/kit/Stepper.tsx';
import { Counter } from '../../../../../ui/map/Counter.tsx';
import { unitPicture } from '../../../art/unit-picture.ts';
import type { BoughtUnit } from '../../../rules/orders.ts';
import { costOf, weaponsFor, type UnitType, type WeaponKind } from '../../../rules/ruleset.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import { mostOf } from '../../../rules/setup/force.ts';
import { hitsText, specText } from '../../table/UnitCard.tsx';

interface MixProps {
  scenario: Scenario;
  type: UnitType;
  name: string;
  mix: readonly WeaponKind[] | undefined;
  onChange: (mix: WeaponKind[]) => void;
}

/** The secret weapons of one unit, where the period gives a choice. */
export function Mix({ scenario: { ruleset, period }, type, name, mix = [], onChange }: MixProps): ReactNode {
  const kinds = weaponsFor(ruleset, period, type);
  const [first] = kinds;
  if (!first || kinds.length === 1) return null;
  const whole = Array.from({ length: ruleset.units[type].mounts }, (_, n) => mix[n] ?? first);
  return (
    <fieldset className="mix">
      <legend className="muted small">{name}</legend>
      {whole.map((kind, n) => (
        <select
          key={n}
          aria-label={`${name}, weapon ${n + 1}`}
          value={kind}
          onChange={(event) => onChange(whole.with(n, event.target.value as WeaponKind))}
        >
          {kinds.map((each) => (
            <option key={each} value={each}>
              {ruleset.weapons[each].name}
            </option>
          ))}
        </select>
      ))}
    </fieldset>
  );
}

interface RowProps {
  scenario: Scenario;
  side: Side;
  type: UnitType;
  group: number;
  units: readonly BoughtUnit[];
  /** The weapons that a new unit starts with. */
  usual: BoughtUnit['weapons'];
  onChange: (units: BoughtUnit[]) => void;
}

/** How many of one type a group has. Counters are shared by all groups. */
export function TypeRow({ scenario, side, type, group, units, usual, onChange }: RowProps): ReactNode {
  const { ruleset, period } = scenario;
  const { name } = ruleset.units[type];
  const kinds = weaponsFor(ruleset, period, type);
  const here = units.flatMap((unit, n) => (unit.type === type && (unit.group ?? 0) === group ? [n] : []));
  const left = mostOf(scenario, side, type) - units.filter((unit) => unit.type === type).length;
  return (
    <li>
      <Counter picture={unitPicture({ side, type })} size={40} />
      <span className="grow">
        {name} <b>${costOf(ruleset, period, type)}M</b> <span className="muted small">{left} left</span>
        <span className="detail">
          <WithGlossary quiet>{specText(ruleset, type, kinds)}</WithGlossary>
        </span>
        <span className="detail">{hitsText(ruleset, kinds)}</span>
      </span>
      <Stepper
        label={`${name}s`}
        value={here.length}
        onChange={(amount) =>
          onChange(
            amount > here.length
              ? [...units, { type, group, ...(usual && { weapons: usual }) }]
              : units.filter((_, n) => n !== here.at(-1)),
          )
        }
      />
      {here.map((index, n) => (
        <Mix
          key={n}
          scenario={scenario}
          type={type}
          name={`${name} ${n + 1}`}
          mix={units[index]?.weapons}
          onChange={(weapons) => onChange(units.with(index, { type, group, weapons }))}
        />
      ))}
    </li>
  );
}
