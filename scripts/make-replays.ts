// Remakes the example games in public/replays: `npm run make-replays [SEEDS]`.
// For each, `hard` plays itself on several seeds, and the closest fight that fits the description is kept.
import { recordGame } from '../src/games/salvage-wars/ai/simulate/play-game.ts';
import { STANDARD_SCENARIOS, type StandardScenarioId } from '../src/games/salvage-wars/content/scenarios.ts';
import type { GameEvent } from '../src/games/salvage-wars/rules/events.ts';
import { bySide, SIDES } from '../src/core/sides.ts';
import { SIDE_NAMES } from '../src/core/sides.ts';
import { historyOf } from '../src/games/salvage-wars/files/record.ts';
import type { SalvageRecord } from '../src/games/salvage-wars/files/record.ts';
import { SALVAGE_RULES } from '../src/games/salvage-wars/rules/contract.ts';
import { recordSource } from '../src/match/replay-source.ts';
import { battleFacts } from '../src/games/salvage-wars/files/battle-report.ts';
import { SALVAGE_WARS } from '../src/games/salvage-wars/game.ts';
import { writeExamples } from './example-games.ts';

interface Brief {
  /** Part of the game's address, so it must not change. */
  id: string;
  name: string;
  about: string;
  scenario: StandardScenarioId;
  /** What `about` promises. */
  shows: (event: GameEvent) => boolean;
}

const BRIEFS: Brief[] = [
  {
    id: 'scrap-war',
    name: 'A war of scrap',
    about: 'The one to watch first: dig, build, fight, and tow the wrecks home.',
    scenario: 'learning',
    shows: (event) => event.type === 'Processed' && event.item.kind === 'wreck',
  },
  {
    id: 'air-raid',
    name: 'Death from above',
    about: 'Dive Boppers strike, and fly home to rearm.',
    scenario: 'basic',
    shows: (event) => event.type === 'Rearmed',
  },
  {
    id: 'middle-ground',
    name: 'The factory in the middle',
    about: 'A third factory stands between the armies, and it does not stay neutral.',
    scenario: 'intermediate',
    shows: (event) => event.type === 'Captured',
  },
];

const seeds = Number(process.argv[2] ?? 20);

/** A game is worth watching when the lead changes hands, both sides lose much and salvage much, and a BCPC falls. */
function interestOf(record: SalvageRecord, { shows }: Brief): number {
  const shown = record.entries.flatMap(({ events }) => events).filter(shows).length;
  if (shown === 0) return -Infinity;
  const { figures, losses, outcome } = battleFacts(recordSource(SALVAGE_RULES, record), 'all');
  const leads = figures.map(({ rust, cobalt }) => Math.sign(rust.score - cobalt.score)).filter(Boolean);
  const turnabouts = leads.filter((lead, n) => n > 0 && lead !== leads[n - 1]).length;
  const lost = Math.min(...SIDES.map((side) => losses.filter(({ unit }) => unit.side === side).length));
  const salvaged = Math.min(...SIDES.map((side) => figures.at(-1)[side].salvage));
  const knockout = outcome?.reason === 'destroyed' ? 100 : 0;
  return knockout + turnabouts * 3 + lost + salvaged / 3 + Math.min(shown, 5) * 2 - figures.length / 2;
}

function bestGame(brief: Brief): SalvageRecord {
  const levels = { rust: 'hard', cobalt: 'hard' } as const;
  const games = Array.from({ length: seeds }, (_, n) => {
    const { record } = recordGame(STANDARD_SCENARIOS[brief.scenario], levels, n + 1);
    return { record, interest: interestOf(record, brief) };
  });
  const [best] = games.filter(({ interest }) => interest > -Infinity).sort((a, b) => b.interest - a.interest);
  if (!best) throw new Error(`None of ${seeds} games fits “${brief.name}”. Try more seeds.`);
  const players = bySide((side) => ({ name: SIDE_NAMES[side], control: levels[side] }));
  return { ...best.record, name: brief.name, players };
}

const examples = BRIEFS.map((brief) => {
  const { id, about } = brief;
  const record = bestGame(brief);
  const history = historyOf(record);
  const { turn, outcome } = history.at(history.length).state;
  console.log(`${id}: seed ${record.seed}, ${history.length} orders, ${turn} turns, ${outcome?.reason}`);
  return { id, about: `${about} ${record.scenario.name}, ${turn} turns.`, record };
});
writeExamples(SALVAGE_WARS, examples);
