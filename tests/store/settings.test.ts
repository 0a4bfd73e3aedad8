import { beforeEach, expect, test } from 'vitest';
import { announcePreference } from '../../src/storage/preferences.ts';
import { persistedStore } from '../../src/store/settings.ts';
import { emptyLocalStorage } from '../support/local-storage.ts';

const KEY = 'salvage-wars/test';
const openTab = () => persistedStore(KEY, { theme: 'system', muted: false });

beforeEach(emptyLocalStorage);

test('a tab that missed another’s change does not erase it, and follows once it hears', () => {
  const [one, other] = [openTab(), openTab()];
  one.setState({ theme: 'dark' });
  other.setState({ muted: true });
  expect(openTab().getState()).toEqual({ theme: 'dark', muted: true });
  const stored = localStorage[KEY];
  announcePreference(KEY);
  expect(one.getState()).toEqual({ theme: 'dark', muted: true });
  expect(localStorage[KEY]).toBe(stored);
});

test('garbled or blocked storage gives the defaults, and a change still holds in the tab', () => {
  localStorage[KEY] = '{"sta';
  const tab = openTab();
  globalThis.localStorage = undefined;
  tab.setState({ muted: true });
  expect(tab.getState()).toEqual({ theme: 'system', muted: true });
});
