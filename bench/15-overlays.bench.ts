import { nextOrders } from '../src/games/helltank/ai/players.ts';
import { STANDARD_SCENARIOS } from '../src/games/helltank/content/scenarios.ts';
import { HELLTANK_RULES } from '../src/games/helltank/rules/contract.ts';
import { unexecuted } from '../src/games/helltank/rules/execution.ts';
import { outlookOf, waysOut } from '../src/games/helltank/rules/preview/outlook.ts';
import { outlookMarks } from '../src/games/helltank/ui/play/modes/execute.ts';
import { playOut } from '../src/match/simulate/play-out.ts';
import { percentile, report, timed } from './report.ts';

// Every unit that could be selected, before every execution of the first six turns of each scenario.
const times: number[] = [];
for (const scenario of Object.values(STANDARD_SCENARIOS)) {
  playOut(HELLTANK_RULES, { ...scenario, period: 'G' }, 1, {
    mostTurns: 6,
    decide(view, side, seed) {
      const pieces = view.phase === 'execute' && view.executing === null ? unexecuted(view, side) : [];
      for (const piece of pieces)
        times.push(
          timed(() => {
            const outlook = outlookOf(view, piece);
            return [outlookMarks({ piece, outlook }), waysOut(view, piece, outlook)];
          }),
        );
      return nextOrders(view, 'easy', seed);
    },
  });
}
report('Helltank: a selection’s overlays, median', percentile(times, 0.5), 'ms');
report(`The same, 99th percentile of ${times.length}`, percentile(times, 0.99), 'ms', { atMost: 16 });
