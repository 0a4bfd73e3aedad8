import { signed } from '../../../core/text.ts';
import type { EquipmentName, EquipmentSpec } from '../rules/ruleset.ts';

const USES: Readonly<Partial<Record<EquipmentName, string>>> = {
  CB: 'every squad needs one',
  'Waist Mount': 'carries a gun with no Move penalty, or a vehicle weapon',
  'Magnetic Parachute': 'no damage from a fall',
  'Brain Control Device': 'controls Normal People nearby',
  'RoboHack Tool': 'rewrites a Brain’s program',
};

/** What a piece of equipment does. */
export const equipmentEffects = (name: EquipmentName, spec: EquipmentSpec): string =>
  [
    USES[name],
    spec.armor && `+${spec.armor} Armor`,
    spec.shield && `+${spec.shield} Armor as a shield`,
    spec.skill && `+${spec.skill} Skill`,
    spec.damage && `+${spec.damage} Damage`,
    spec.range && `${signed(spec.range)}" range`,
    spec.usage && `${signed(spec.usage)} Usage Rating`,
    spec.penalty && `${signed(-spec.penalty)}" Move`,
    spec.moveTimes && `Move × ${spec.moveTimes}`,
    spec.closeCombat && `${signed(spec.closeCombat)} in close combat`,
    spec.relief && `${spec.relief}" less Move penalty`,
    spec.toBeHit && `enemies get ${signed(spec.toBeHit)} to hit`,
  ]
    .filter(Boolean)
    .join(', ');
