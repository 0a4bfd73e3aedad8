import { readFileSync, writeFileSync } from 'node:fs';
import { gameIdOf } from '../src/core/catalog.ts';
import type { Game } from '../src/core/game.ts';
import { GAMES } from '../src/games/index.ts';
import { viewAt } from '../src/match/history.ts';
import { recordText } from '../src/match/record-text.ts';
import type { GameRecord } from '../src/match/record.ts';
import type { Example } from '../src/ui/library/examples.ts';

const FOLDER = new URL('../public/replays/', import.meta.url);
const [FRONT_DOOR] = Object.keys(GAMES);

export interface ExampleGame {
  /** Part of the game's address, so it must not change. */
  id: string;
  about: string;
  record: GameRecord;
}

/** Writes one game's examples to public/replays, and keeps the other games' lines of the index. */
export function writeExamples(game: Game, examples: readonly ExampleGame[]): void {
  const file = new URL(game.id === FRONT_DOOR ? 'index.json' : 'others.json', FOLDER);
  const old: Example[] = JSON.parse(readFileSync(file, 'utf8'));
  const lines = examples.map(({ id, about, record }): Example => {
    writeFileSync(new URL(`${id}.game.json`, FOLDER), recordText(game.rules, record));
    const view = viewAt(game.rules, record, Math.floor(record.entries.length / 2), 'public');
    return { id, name: record.name, about, scenario: view.scenario, preview: game.preview(view) };
  });
  const index = Object.keys(GAMES).flatMap((id) =>
    id === game.id ? lines : old.filter(({ scenario }) => gameIdOf(scenario.format) === id),
  );
  writeFileSync(file, `${JSON.stringify(index)}\n`);
}
