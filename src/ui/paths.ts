const part = encodeURIComponent;

/** Every address of the page. People keep these as bookmarks and links, so add to them and never change one. */
export const PATHS = {
  home: '#/',
  newGame: '#/new',
  newGameOf: (gameId: string): string => `#/new/${part(gameId)}`,
  /** With `back`, the game's screen offers a way to that address. */
  game: (id: string, back?: string): string =>
    `#/game/${part(id)}${back ? `?${new URLSearchParams({ back: back.replace(/^#/, '') })}` : ''}`,
  replay: (id: string): string => `#/replay/${part(id)}`,
  report: (id: string): string => `#/replay/${part(id)}?at=end&report`,
  example: (id: string): string => `#/replay/example/${part(id)}?play`,
  /** A moment of the replay whose address has these parts, as one viewer sees it. */
  moment: (replay: readonly string[], at: number, viewer?: string): string =>
    `#/${replay.map(part).join('/')}?at=${at}${viewer ? `&as=${viewer}` : ''}`,
  friend: '#/friend',
  friendAt: (gameId: string): string => `#/friend/${part(gameId)}`,
  /** These hold no token. A side opens the seat that this browser keeps; with none, one watches. */
  online: (id: string, side?: string): string => `#/online/${id}${side ? `/${side}` : ''}`,
  onlineReplay: (id: string, side?: string): string => `${PATHS.online(id, side)}/replay`,
  lessons: '#/lessons',
  /** With no game, these two mean the front door. */
  lessonList: (game?: string): string => `#/lessons${game ? `/${part(game)}` : ''}`,
  lesson: (id: string, game?: string): string => `#/lessons/${game ? `${part(game)}/` : ''}${part(id)}`,
  myWork: '#/editor',
  designer: (gameId: string): string => `#/${part(gameId)}/workshop`,
  /** The entrant, the opponent and a fight's seed may follow, in that order. */
  arena: (gameId: string, ...more: string[]): string => `#/${[gameId, 'arena', ...more].map(part).join('/')}`,
  editor: (key: string, tab?: string): string => `#/editor/${part(key)}${tab ? `/${tab}` : ''}`,
} as const;
