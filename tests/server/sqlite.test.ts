import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../src/server/database/sqlite.ts';
import { temporaryFolder } from '../support/online.ts';

test.each(['', 'returning n'])(
  'a write %s that found the file locked does not keep later writes from being committed',
  async (returning) => {
    const folder = temporaryFolder();
    const [ours, theirs] = [await openSqlite(folder), await openSqlite(folder)];
    onTestFinished(() => Promise.all([ours.close(), theirs.close()]).then(() => {}));
    const run = (text, { queries } = ours) => sql.raw(text).execute(queries);
    await run('create table numbers (n integer)');
    await run('pragma busy_timeout = 0');
    await theirs.alone(() =>
      expect(run(`insert into numbers values (1) ${returning}`)).rejects.toThrow('locked'),
    );
    await theirs.alone(() => expect(ours.alone(async () => {})).rejects.toThrow('locked'));
    await run('insert into numbers values (2)');
    expect((await run('select n from numbers', theirs)).rows).toEqual([{ n: 2 }]);
  },
);
