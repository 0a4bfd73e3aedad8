import type { Path } from '../../../../core/data.ts';
import { sum } from '../../../../core/sum.ts';
import { capital } from '../../../../core/text.ts';
import type { DesignRules, PropulsionSpec } from '../ruleset.ts';
import type { Limb, Propulsion, RobotDesign } from './design.ts';
import { dotsOf } from './limbs.ts';
import type { Line, RobotStats, SystemStats } from './stat-types.ts';
import type { Frame } from './torso.ts';
import { linesOf, roundDown, roundUp, shown, worked } from './working.ts';

/** "Power / 4" or "Power × 2" */
const scaled = (what: string | number, by: number): string =>
  by === 1 ? String(what) : by > 0 && by < 1 ? `${what} / ${shown(1 / by)}` : `${what} × ${by}`;

export function propulsionBill(system: Propulsion, n: number, rules: DesignRules): Line[] {
  const { kind, power, height = 0 } = system;
  const { costPerPower, baseCost, brixPerPoint } = rules.propulsion[kind];
  const line = linesOf('RV.2.1', ['propulsion', n]);
  const tall = brixPerPoint > 0 ? roundDown(height / brixPerPoint) : 0;
  const cost = power * costPerPower + baseCost + tall;
  const base = baseCost ? ` + ${baseCost}` : '';
  const drive = line(
    `${capital(kind)} propulsion`,
    roundUp(cost),
    `${scaled('Power', costPerPower)}${base}${tall ? ` + 1 for each full ${brixPerPoint} Brix of height` : ''}, rounded up`,
    worked(`${scaled(power, costPerPower)}${base}${tall ? ` + ${tall}` : ''}`, cost),
  );
  if (!isRowed(system)) return [drive];
  const { rowerCost } = rules.robot;
  const wages = power * rowerCost;
  return [
    drive,
    line('Rowers', wages, `${rowerCost} for each Power`, worked(`${power} × ${rowerCost}`, wages)),
  ];
}

const isRowed = (system: Propulsion): boolean => system.kind === 'boat' && system.rowed === true;

export const legsOf = (design: RobotDesign): Limb[] => (design.limbs ?? []).filter((limb) => limb.foot);

export const legPower = (design: RobotDesign): number => sum(legsOf(design), (leg) => leg.power);

function classLine(name: string, spec: PropulsionSpec, frame: Frame, path: Path): Line {
  const { less, per, byStories, least } = spec.class;
  const raw = ((byStories ? frame.stories : 1) * (frame.armor - less)) / per;
  const write = (stories: string | number, armor: string | number): string =>
    `${byStories ? `${stories} × ` : ''}${less && (byStories || per !== 1) ? `(${armor} − ${less})` : less ? `${armor} − ${less}` : armor}${per === 1 ? '' : ` / ${per}`}`;
  return linesOf('RV.2.1', path)(
    `${name}: Class`,
    Math.max(least, roundUp(raw)),
    `${write('Stories', 'Armor')}, rounded up, and at least ${least}`,
    worked(write(frame.stories, frame.armor), raw),
  );
}

interface Drive {
  readonly kind: SystemStats['kind'];
  readonly spec: PropulsionSpec;
  readonly power: number;
  readonly path: Path;
}

export interface WorkedSystem {
  readonly stats: SystemStats;
  readonly figures: readonly Line[];
}

function workOut(
  { kind, spec, power: own, path }: Drive,
  frame: Frame,
  load: number,
  rules: DesignRules,
): WorkedSystem {
  const { speedFactor } = rules.robot;
  const name = capital(kind);
  const power = Math.min(own, frame.power);
  const speed = (speedFactor * power ** 2) / (frame.size * frame.armor);
  const cargo = power * spec.cargoPerPower;
  const excess = Math.max(0, load - cargo);
  const move = Math.max(0, roundDown(speed - excess));
  const acceleration = roundUp(move / spec.turnsToFullSpeed);
  const turning = classLine(name, spec, frame, path);
  const top = `${speedFactor} × ${power}² / (${frame.size} × ${frame.armor})`;
  const figures = [
    linesOf('RV.2.1', path)(
      `${name}: Cargo Capacity`,
      cargo,
      `${scaled('Power', spec.cargoPerPower)}, against ${load}" of penalties`,
      spec.cargoPerPower === 1 ? '' : worked(scaled(power, spec.cargoPerPower), cargo),
    ),
    linesOf(kind === 'legs' ? 'RV.2.2' : 'RV.1', path, 'J')(
      `${name}: Move`,
      move,
      `${speedFactor} × Power² / (Size × Armor) − penalties beyond the Cargo Capacity, rounded down`,
      worked(`${top} − ${excess > 0 ? `(${load} − ${cargo})` : 0}`, speed - excess),
    ),
    linesOf('RV.2.1', path)(
      `${name}: acceleration`,
      acceleration,
      `Move / ${spec.turnsToFullSpeed}, rounded up`,
      worked(`${move} / ${spec.turnsToFullSpeed}`, move / spec.turnsToFullSpeed),
    ),
    turning,
  ];
  return {
    stats: { kind, power, move, acceleration, class: turning.value, turnsInPlace: spec.turnsInPlace },
    figures,
  };
}

/** `load` is the movement penalty of all that the robot carries. The legs count as one treaded system. */
export function systemsOf(
  design: RobotDesign,
  frame: Frame,
  load: number,
  rules: DesignRules,
): WorkedSystem[] {
  const drives = (design.propulsion ?? []).map((system, n): Drive => {
    const spec = rules.propulsion[system.kind];
    const turnsInPlace = spec.turnsInPlace || isRowed(system);
    return {
      kind: system.kind,
      spec: { ...spec, turnsInPlace },
      power: system.power,
      path: ['propulsion', n],
    };
  });
  if (legsOf(design).length > 0) {
    drives.push({ kind: 'legs', spec: rules.propulsion.treaded, power: legPower(design), path: ['limbs'] });
  }
  return drives.map((drive) => workOut(drive, frame, load, rules));
}

type Jumping = Pick<RobotStats, 'jump' | 'launchSpeed' | 'jetAcceleration' | 'figures'>;

export function jumpingOf(design: RobotDesign, frame: Frame, rules: DesignRules): Jumping {
  const { thrust, jetShare, dotsPerInch } = rules.robot;
  const legs = legsOf(design);
  const push = (label: string, power: number, path: Path): Line => {
    const inches = (thrust * power) / frame.mass;
    const numbers = worked(`${thrust} × ${power} / ${frame.mass}`, inches);
    return linesOf('RV.2.2', path)(label, Number(shown(inches)), `${thrust} × Power / Mass`, numbers);
  };
  const jetPower = Math.min(design.jumpJets ?? 0, frame.power * jetShare);
  const jets = push('Jump jets: acceleration', jetPower, ['jumpJets']);
  const launch = push('Legs: launch speed', Math.min(legPower(design), frame.power), ['limbs']);
  const dots = legs.length > 0 ? Math.min(...legs.map((leg) => dotsOf(leg, rules))) : 0;
  // The jets' own line is cut to two places, which could lose a whole inch here.
  const reach = dots / dotsPerInch + (thrust * jetPower) / frame.mass;
  const distance = roundDown(reach);
  const jump = linesOf('RV.2.2', [legs.length > 0 ? 'limbs' : 'jumpJets'], 'J')(
    'Jump',
    distance,
    `The shortest leg’s dots / ${dotsPerInch} + the jets’ acceleration, rounded down, and half as high`,
    worked(`${shown(dots)} / ${dotsPerInch} + ${jets.value}`, reach),
  );
  const figures = [...(legs.length > 0 ? [launch] : []), ...(design.jumpJets ? [jets] : [])];
  return {
    jump: distance > 0 ? { distance, height: distance / 2 } : null,
    launchSpeed: launch.value,
    jetAcceleration: jets.value,
    figures: figures.length > 0 ? [...figures, jump] : [],
  };
}
