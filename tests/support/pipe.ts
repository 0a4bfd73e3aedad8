import { RemoteMatch } from '../../src/match/remote-match.ts';
import { openSeat } from '../../src/match/seat.ts';

/** A distant client of a Referee. Everything passes as JSON text, and `heard` keeps all that the client is sent. */
export function pipeTo(referee, side) {
  const heard: string[] = [];
  const overTheWire = (value) => JSON.parse(JSON.stringify(value));
  const hear = (value) => (heard.push(JSON.stringify(value)), overTheWire(value));
  let first;
  const seat = openSeat(referee, side, (message) =>
    first ? match.receive(hear(message)) : (first = hear(message)),
  );
  const port = {
    send: async (message) => hear(await seat.send(overTheWire(message))),
    viewAt: async (logLength) => hear(await seat.viewAt(logLength)),
    record: async () => hear(await seat.record()),
    close: () => seat.close(),
  };
  const match = new RemoteMatch(referee.rules, side, port, first);
  return { match, heard };
}
