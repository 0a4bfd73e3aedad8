import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;

/** For a package that ships no text of its licence. The build stops if there is none to supply. */
function standardText({ name, license, author }) {
  if (license !== 'MIT' || !author)
    throw new Error(`${name} is bundled, and has no text of its licence. Supply one in scripts/licences.ts.`);
  const terms = readFileSync(join(import.meta.dirname, 'mit.txt'), 'utf8');
  return `Copyright (c) ${author.name ?? author}\n\n${terms}`;
}

export function noticeOf(folder: string) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : standardText(manifest);
  // The MPL asks that whoever gets the bundle is told where the source is.
  const source = manifest.license === 'MPL-2.0' ? `\n\nSource: ${manifest.repository.url}` : '';
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text.trim()}${source}\n`;
}

/** Writes `licences.txt`, with the notice of each bundled package. `also` names those that come in by another way. */
export function licences(also: string[] = []): Plugin {
  return {
    name: 'licences',
    apply: 'build',
    generateBundle(_options, bundle) {
      const ids = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const folders = new Set([
        ...ids.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/').replace('\0', ''))?.[1] ?? []),
        ...also.map((name) => join(import.meta.dirname, '..', 'node_modules', name)),
      ]);
      const notices = [...new Set([...folders].map(noticeOf))].sort();
      const source = ['Salvage Wars includes the following software.\n', ...notices].join(
        `\n${'-'.repeat(80)}\n`,
      );
      // The byte-order mark tells a browser the encoding, whatever the server says.
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: `\ufeff${source}` });
    },
  };
}
