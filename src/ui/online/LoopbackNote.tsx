import type { ReactNode } from 'react';

export function LoopbackNote(): ReactNode {
  return (
    <p className="card caution small">
      <b>Only this machine can open this server’s links,</b> because the server listens on loopback. For a
      friend on your network, stop it and start it again with <code>--listen 0.0.0.0</code>, as in{' '}
      <code>node scripts/cli.mjs --listen 0.0.0.0</code> or <code>salvage-wars --listen 0.0.0.0</code>. Your
      games are kept.
    </p>
  );
}
