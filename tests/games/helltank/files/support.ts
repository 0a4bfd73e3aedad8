import { GAMES } from '../../../../src/games/index.ts';
import { readAnyFile } from '../../../../src/match/read-file.ts';

export const read = (data) => readAnyFile(GAMES, typeof data === 'string' ? data : JSON.stringify(data));

export const scenarioFile = (fields) => ({ format: 'helltank/scenario', version: 1, ...fields });

/** What a file holds. It throws if the file is refused. */
export async function contentsOf(data) {
  const file = await read(data);
  if (!file.ok) throw new Error(file.error.message);
  return file.value.value;
}
