import { useEffect, useState, type FormEvent, type ReactNode } from 'react';
import { bySide, SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import { LIMITS } from '../../files/limits.ts';
import { ORIGINAL_SCENARIOS } from '../../games/salvage-wars/content/original/index.ts';
import { STANDARD_SCENARIOS } from '../../games/salvage-wars/content/scenarios.ts';
import { problemsOf } from '../../games/salvage-wars/files/problems/problems.ts';
import { newRecord } from '../../games/salvage-wars/files/record.ts';
import { withParts } from '../../games/salvage-wars/files/with-parts.ts';
import type { Ruleset } from '../../games/salvage-wars/rules/ruleset.ts';
import type { Scenario } from '../../games/salvage-wars/rules/scenario.ts';
import { SALVAGE_WARS } from '../../games/salvage-wars/game.ts';
import { MAP_FORMAT, type HexMap } from '../../hex/map.ts';
import type { GameDetails, Player } from '../../match/record.ts';
import { playableDrafts } from '../../storage/workshop.ts';
import { useApp } from '../app-context.ts';
import { Check } from '../kit/Choice.tsx';
import { Page } from '../kit/Page.tsx';
import { ControlChoice, ScreenChoice } from '../play/PlayerFields.tsx';
import { freshSeed, startGame } from '../play/start-game.ts';
import { PartChoice } from './PartChoice.tsx';
import { ScenarioCards } from './ScenarioCards.tsx';

interface PlayableWork {
  readonly scenarios: { key: string; value: Scenario }[];
  readonly maps: { key: string; value: HexMap }[];
  readonly rulesets: { key: string; value: Ruleset }[];
}

/** Blank means fresh dice; null, that the text is no seed. */
function seedOf(text: string): number | null {
  const digits = text.replace(/[\s,_]/g, '');
  if (digits === '') return freshSeed();
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) + 0 : null;
}

export default function NewGameScreen(): ReactNode {
  const [scenario, setScenario] = useState<Scenario>(STANDARD_SCENARIOS.learning);
  const [players, setPlayers] = useState(bySide((): Player => ({ name: '', control: 'human' })));
  const [screen, setScreen] = useState<GameDetails['screen']>('shared');
  const [builtMissiles, setBuiltMissiles] = useState(false);
  const [seedText, setSeedText] = useState('');
  const [fault, setFault] = useState<string | null>(null);
  const [work, setWork] = useState<PlayableWork>({ scenarios: [], maps: [], rulesets: [] });
  const [map, setMap] = useState<HexMap>();
  const [ruleset, setRuleset] = useState<Ruleset>();
  const { games } = useApp();
  useEffect(() => {
    void Promise.all([
      playableDrafts<Scenario>(games, 'salvage-wars/scenario'),
      playableDrafts<HexMap>(games, MAP_FORMAT),
      playableDrafts<Ruleset>(games, 'salvage-wars/ruleset'),
    ]).then(([scenarios, maps, rulesets]) => setWork({ scenarios, maps, rulesets }));
  }, [games]);
  function choose(chosen: Scenario): void {
    setScenario(chosen);
    setBuiltMissiles(chosen.builtMissiles);
  }
  const setPlayer = (side: Side, changes: Partial<Player>): void =>
    setPlayers({ ...players, [side]: { ...players[side], ...changes } });

  function start(event: FormEvent): void {
    event.preventDefault();
    const chosen = { ...withParts(scenario, { map, ruleset }), builtMissiles };
    const problem = problemsOf(chosen).find(({ severity }) => severity === 'error');
    if (problem) return setFault(`That scenario, map and ruleset do not go together. ${problem.message}`);
    const seed = seedOf(seedText);
    if (seed === null)
      return setFault('A seed is a whole number of up to 15 digits. Leave it blank for fresh dice.');
    const named = bySide((side) => ({
      ...players[side],
      name: players[side].name.trim() || SIDE_NAMES[side],
    }));
    void startGame(
      SALVAGE_WARS,
      newRecord(chosen, seed, {
        name: scenario.name,
        players: named,
        screen,
      }),
    );
  }

  return (
    <Page title="New game">
      <form className="new-game stack" onSubmit={start}>
        <ScenarioCards
          legend="Standard scenarios"
          scenarios={Object.values(STANDARD_SCENARIOS)}
          chosen={scenario}
          onChoose={choose}
        />
        <ScenarioCards
          legend="Extra scenarios of our own"
          scenarios={ORIGINAL_SCENARIOS}
          chosen={scenario}
          onChoose={choose}
        />
        <ScenarioCards
          legend="Your scenarios"
          scenarios={work.scenarios.map(({ value }) => value)}
          chosen={scenario}
          onChoose={choose}
        />
        <h2>Players</h2>
        <div className="two-columns">
          {SIDES.map((side) => (
            <div key={side} className="card stack side-card" data-side={side}>
              <label className="field">
                <span>{SIDE_NAMES[side]}’s name</span>
                <input
                  value={players[side].name}
                  placeholder={SIDE_NAMES[side]}
                  maxLength={LIMITS.name}
                  onChange={(event) => setPlayer(side, { name: event.target.value })}
                />
              </label>
              <ControlChoice
                side={side}
                value={players[side].control}
                onChange={(control) => setPlayer(side, { control })}
              />
            </div>
          ))}
        </div>
        <h2>Options</h2>
        <div className="card two-columns">
          <div>
            <Check checked={builtMissiles} onChange={setBuiltMissiles}>
              Missiles must be built from scrap, instead of being unlimited
            </Check>
            <ScreenChoice value={screen} onChange={setScreen} />
          </div>
          <label className="field">
            <span>Seed (the same seed gives the same dice)</span>
            <input
              inputMode="numeric"
              value={seedText}
              placeholder="Fresh dice"
              onChange={(event) => setSeedText(event.target.value)}
            />
          </label>
          <PartChoice label="Map" own={scenario.map} parts={work.maps} value={map} onChange={setMap} />
          <PartChoice
            label="Ruleset"
            own={scenario.ruleset}
            parts={work.rulesets}
            value={ruleset}
            onChange={setRuleset}
          />
        </div>
        {fault && (
          <p className="bad" role="alert">
            {fault}
          </p>
        )}
        <button type="submit" className="primary">
          Start the game
        </button>
      </form>
    </Page>
  );
}
