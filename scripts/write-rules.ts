import { mkdirSync, writeFileSync } from 'node:fs';
import { GAMES } from '../src/games/index.ts';
import { rulesMarkdown, rulesPath } from './rules-markdown.ts';

for (const load of Object.values(GAMES)) {
  const game = await load();
  const file = new URL(`../${rulesPath(game)}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, await rulesMarkdown(game));
}
