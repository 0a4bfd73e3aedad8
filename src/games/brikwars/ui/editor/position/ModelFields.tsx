import type { ReactNode } from 'react';
import { sameData } from '../../../../../core/same-data.ts';
import { capital, isolated } from '../../../../../core/text.ts';
import type { ValuePath } from '../../../../../store/editor/paths.ts';
import { useEditor } from '../../../../../ui/editor/editor-context.ts';
import { CheckAt, ListAt } from '../../../../../ui/editor/fields/bound.tsx';
import { Picker } from '../../../../../ui/editor/fields/inputs.tsx';
import { NumberField, SelectField } from '../../../../../ui/editor/fields/labelled.tsx';
import type { Options } from '../../../../../ui/editor/fields/options.ts';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import type { Damage, DamageKind } from '../../../rules/damage.ts';
import { pieceOf, type Piece } from '../../../rules/roster.ts';
import type { KnownState, Model } from '../../../rules/state.ts';
import { FACING_NAMES } from '../../table/phrases.ts';
import { troubleOf } from '../../table/troubles.ts';

const FACINGS: Options<number> = FACING_NAMES.map((name, facing) => [facing, capital(name)]);

// Only what lasts is on offer. A moment of a game may bring other damage, which can be taken off.
// prettier-ignore
const OF_MACHINES: readonly DamageKind[] = [
  'smoking', 'bruised', 'drunk', 'noSteering', 'halfSpeed', 'reversing', 'noMotive', 'noEngine', 'crewDead', 'flipped', 'hero',
];
const OF_LIMBS: readonly DamageKind[] = ['limbLost', 'limbLimp', 'limbLocked', 'limbEvil', 'limbUpgraded'];

function damageFor({ stats }: Piece): Damage[] {
  if (stats.kind === 'trooper' || stats.kind === 'building') return [];
  const limbs = stats.kind === 'robot' ? stats.limbs : [];
  return [
    ...OF_MACHINES.map((kind) => ({ kind })),
    ...limbs.flatMap((_, limb) => OF_LIMBS.map((kind) => ({ kind, limb }))),
  ];
}

interface Props {
  /** Where the position holds it. */
  readonly at: ValuePath;
  readonly state: KnownState;
  readonly model: Model;
}

function DamageFields({ at, state, model }: Props): ReactNode {
  const editor = useEditor();
  const path = [...at, 'damage'];
  const titleOf = (damage: Damage): string => troubleOf(state, model, damage).title;
  const choices = damageFor(pieceOf(state, model.id)).filter(
    (damage) => !model.damage.some((each) => sameData(each, damage)),
  );
  return (
    <div className="whole-row item-list">
      {model.damage.map((damage, n) => (
        <div key={n} className="item-row small">
          <span className="grow">
            <b>{titleOf(damage)}.</b> {troubleOf(state, model, damage).effect}
          </span>
          <IconButton
            icon="close"
            label={`Mend: ${titleOf(damage)}`}
            className="quiet"
            onClick={() => editor.setValue([...path, n], undefined)}
          />
        </div>
      ))}
      {choices.length > 0 && (
        <Picker
          label="Damage"
          action="Add damage"
          choices={choices}
          nameOf={titleOf}
          onPick={(damage) => editor.setValue(path, [...model.damage, damage])}
        />
      )}
    </div>
  );
}

/** What a placed model has, apart from its hex. */
export function ModelFields(props: Props): ReactNode {
  const { at, state, model } = props;
  const { stats, arms } = pieceOf(state, model.id);
  const weapons: Options<number> = arms.flatMap(({ name, natural }, n) =>
    natural ? [] : [[n, isolated(name)] as const],
  );
  return (
    <>
      {(stats.kind === 'robot' || stats.kind === 'vehicle') && (
        <SelectField path={[...at, 'facing']} label="Facing" options={FACINGS} unset={model.facing} />
      )}
      {stats.kind === 'robot' && <NumberField path={[...at, 'run']} label="Its last move" />}
      {stats.kind === 'robot' && <NumberField path={[...at, 'hits']} label="Times harmed" />}
      {(stats.kind === 'robot' || stats.kind === 'trooper') && (
        <div className="whole-row">
          <CheckAt path={[...at, 'prone']} label="It has fallen over" />
        </div>
      )}
      {weapons.length > 0 && (
        <ListAt path={[...at, 'lost']} label="Weapons that it still has" options={weapons} inverted />
      )}
      <DamageFields {...props} />
    </>
  );
}
