import { useCallback, useState, type ReactNode } from 'react';
import { loadFrom } from '../../core/catalog.ts';
import type { Formats } from '../../core/formats.ts';
import { known } from '../../core/known.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { AnyScenario } from '../../core/rules.ts';
import { playableDrafts } from '../../storage/drafts.ts';
import { useApp } from '../app-context.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import type { GameScreen } from '../screen.ts';
import type { NewGameParts } from './parts.ts';
import { ScenarioCards } from './ScenarioCards.tsx';

/** A game with all that choosing one of its scenarios needs. */
export interface Offer {
  readonly screen: GameScreen;
  readonly parts: NewGameParts;
  readonly formats: Formats;
}

/** Null until it has loaded. With no id, or one that no game has, it is the front door's. */
export function useOffer(gameId: string | undefined): Offer | null {
  const { screens, frontDoor } = useApp();
  return useLoaded(
    useCallback(async () => {
      const screen = (await loadFrom(screens, gameId ?? '')) ?? frontDoor;
      const [parts, formats] = await Promise.all([screen.newGame(), screen.game.formats()]);
      return { screen, parts, formats };
    }, [screens, frontDoor, gameId]),
  );
}

interface ScenarioChoice {
  readonly cards: ReactNode;
  /** The game's own options. */
  readonly fields: ReactNode;
  /** The scenario with its options, or why they cannot be played. */
  chosen(): Result<AnyScenario>;
}

/** The part of a form that chooses a scenario: a built-in one, or one of the player's own. */
export function useScenarioChoice({ screen: { game }, parts, formats }: Offer): ScenarioChoice {
  const { games } = useApp();
  const own = useLoaded(
    useCallback(() => playableDrafts<AnyScenario>(games, `${game.id}/scenario`), [games, game]),
  );
  const [scenario, setScenario] = useState(known(Object.values(parts.scenarios)[0]?.[0], 'scenario'));
  const [options, setOptions] = useState(() => parts.optionsFor(scenario));
  const groups = { ...parts.scenarios, 'Your scenarios': own?.map(({ value }) => value) ?? [] };

  function choose(next: AnyScenario): void {
    setScenario(next);
    setOptions(parts.optionsFor(next, options));
  }

  return {
    cards: Object.entries(groups).map(([legend, scenarios]) => (
      <ScenarioCards
        key={legend}
        legend={legend}
        scenarios={scenarios}
        facts={(each) => parts.facts(each)}
        chosen={scenario}
        onChoose={choose}
      />
    )),
    fields: <parts.OptionFields scenario={scenario} options={options} onChange={setOptions} />,
    chosen() {
      const whole = parts.withOptions(scenario, options);
      const error = formats.scenario.problems(whole).find(({ severity }) => severity === 'error');
      return error
        ? fail({
            code: 'unplayable',
            message: `That scenario and its options do not go together. ${error.message}`,
          })
        : ok(whole);
    },
  };
}
