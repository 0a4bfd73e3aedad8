import type { ReactNode } from 'react';

export function LoopbackNote(): ReactNode {
  return (
    <p className="card caution small">
      <b>Only this machine can open links to this server,</b> because the server listens on loopback. For a
      friend on your network, start it again with <code>node scripts/cli.mjs --listen 0.0.0.0</code> (if it is
      installed, <code>salvage-wars --listen 0.0.0.0</code>). Your games are kept.
    </p>
  );
}
