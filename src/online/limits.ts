/** What a server accepts. Each is well above real play, and docs/hosting.md states them. */
export const ONLINE_LIMITS = {
  /** Of one message on a socket, and of any call that holds no scenario. */
  messageBytes: 256_000,
  scenarioBytes: 500_000,
  ordersInCommand: 1000,
  chatLength: 500,
  /** A room shows this many of its latest lines. */
  chatLines: 200,
  gamesInList: 100,
  viewsInPage: 50,
  /** Of the orders, notes and chat that one side may add to a game. */
  sideBytes: 12_000_000,
  /** The devices of one seat that get push notices. */
  devices: 5,
  /** On one process, for one seat and for one game. */
  socketsOfSeat: 20,
  onlookers: 100,
  leastTurnSeconds: 60,
  mostTurnSeconds: 60 * 86_400,
  idleDays: 180,
  /** These three are for one address. An order is one request, and heavier work counts as more. */
  requestsInTwoSeconds: 2000,
  gamesInHour: 1500,
  sockets: 3000,
};

export type OnlineLimits = typeof ONLINE_LIMITS;
