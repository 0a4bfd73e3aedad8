const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** When a game or a piece of work was saved, as the player's region writes it. */
export const savedAtText = (time: number): string => FORMAT.format(time);

export const dayText = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
