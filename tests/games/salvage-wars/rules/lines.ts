import type { Salvage, Work } from '../../../../src/games/salvage-wars/rules/pieces.ts';
import type { GameEvent } from '../../../../src/index.ts';

export const itemName = (item: Salvage) =>
  item.kind === 'chit' ? `chit ${item.grade}` : `wreck ${item.type}`;

function workName(work: Work) {
  if (work.kind === 'missiles') return 'missiles';
  return work.kind === 'build' ? work.type : itemName(work.item);
}

const spot = ({ hex, bay }: { hex: string; bay: string | null }) => (bay ? `the bay of ${bay}` : hex);

/** One readable line for an event. */
// prettier-ignore
export function lineOf(e: GameEvent): string {
  switch (e.type) {
    case 'RolledOff': return `${e.winner} wins the roll-off ${e.rolls.map((r) => `${r.rust}-${r.cobalt}`).join(' ')}`;
    case 'ChitDrawn': return `${e.side} draws a chit`;
    case 'ChitPlaced': return `${e.side} places a chit in ${e.hex}`;
    case 'EdgeChosen': return `${e.north} has the north edge`;
    case 'ForceBought': return `${e.side} buys`;
    case 'ForcesRevealed': return `forces: ${e.units.map(({ id, type }) => `${id} ${type}`).join(', ')}`;
    case 'BcpcPlaced': return `${e.side} places its ${e.grade} BCPC in ${e.hex} with ${e.rp} RP`;
    case 'NeutralPlaced': return `neutral is placed in ${e.hex}`;
    case 'Deployed': return `${e.unit.id} deploys in ${e.hex}`;
    case 'PlayPassed': return `over to ${e.side}`;
    case 'PhaseBegan': return `${e.phase} phase`;
    case 'TurnBegan': return `turn ${e.turn} for ${e.side}`;
    case 'ScrapyardsPaid': return `${e.hexes.join(' ')} pay ${e.side} ${e.rp} RP`;
    case 'Rearmed': return `${e.unit.id} rearms`;
    case 'JobOpened': return `opens ${workName(e.work)}`;
    case 'JobPaid': return `pays ${e.bp} BP and ${e.rp} RP`;
    case 'JobCancelled': return `cancels ${workName(e.work)} for ${e.rp} RP`;
    case 'Built': return `${e.unit.id} ${e.unit.type} is built in ${e.hex}`;
    case 'MissilesMade': return `makes ${e.missiles.ground} ground and ${e.missiles.air} air missiles`;
    case 'Processed': return `${itemName(e.item)} rolls ${e.roll} for ${e.rp} RP`;
    case 'Reprogrammed': return `${e.side} sets ${e.unitType} on ${e.target}`;
    case 'ProgramRevealed': return `${e.side} shows ${e.unitType} on ${e.target}`;
    case 'Moved': return `${e.unit.id} moves to ${e.path.at(-1)}, ${e.mpSpent} MP${e.halted ? ', and halts' : ''}`;
    case 'PickedUp': return `${e.unit.id} picks up ${e.loose ? 'loose ' : ''}${itemName(e.chit)}`;
    case 'SiteDepleted': return `site ${e.from} rolls ${e.roll}: ${e.to ?? '-'}`;
    case 'Towed': return `${e.unit.id} tows ${itemName(e.wreck)} from ${e.hex}`;
    case 'PutDown': return `${e.unit.id} puts ${itemName(e.item)} in ${spot(e)}`;
    case 'RpLoaded': return `${e.unit.id} loads ${e.rp} RP`;
    case 'RpUnloaded': return `${e.unit.id} unloads ${e.rp} RP`;
    case 'MissileLaunched': return `${e.missile.from} launches ${e.missile.kind} missile at ${e.target.id}`;
    case 'MissileFlew': return `missile flies ${e.path.join(' ')}`;
    case 'MissileLost': return `missile is lost: ${e.reason}`;
    case 'Attacked': {
      const who = e.by === 'missile' ? 'missile' : e.attackers.map(({ id }) => id).join(' ');
      return `${who} on ${e.target.id}, ${e.attack} to ${e.defence}, rolls ${e.roll}: ${e.result}`;
    }
    case 'Spent': return `${e.unit.id} is spent`;
    case 'Retreated': return `${e.unit.id} retreats to ${e.to}`;
    case 'Destroyed': return `${e.unit.id} is wrecked in ${spot(e)}: ${e.cause}`;
    case 'Damaged': return `${e.complex} takes ${e.damage}`;
    case 'DamageRecorded': return `${e.complex} has ${e.damage} damage`;
    case 'Captured': return `${e.side} captures ${e.complex}`;
    case 'GameEnded': return `${e.outcome.winner ?? 'no one'} wins: ${e.outcome.reason}`;
    case 'Reseeded': return 'new dice';
  }
}
