import type { Phase } from '../../../rules/state.ts';
import type { Scope } from '../scope.ts';
import { deployMode } from './deploy.ts';
import { executeMode } from './execute.ts';
import { aimMode } from './fire.ts';
import { inspect, type Mode } from './mode.ts';
import { evadeMode, opFireMode } from './pause.ts';

const looking = (prompt: string): Mode => ({ prompt: () => prompt, marks: () => ({}), intent: inspect });

const MODES: Readonly<Record<Phase, Mode>> = {
  purchase: looking('Buy your force, in secret.'),
  deploy: deployMode,
  execute: executeMode,
  opFire: opFireMode,
  evade: evadeMode,
  over: looking('The game is over.'),
};

export const modeOf = (scope: Scope): Mode => aimMode(scope) ?? MODES[scope.view.phase];
