export { carryOut } from './carry-out.ts';
export { standingOptions } from './options.ts';
export { routeOf } from './route.ts';
export { carryOutPhase } from './phase.ts';
