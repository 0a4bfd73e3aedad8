export { carryOut } from './carry-out.ts';
export { missileAtStake } from './needs.ts';
export { carryOutPhase } from './phase.ts';
export { reportsOf } from './reports.ts';
export { routeOf } from './route.ts';
export { finishTurn } from './turn.ts';
