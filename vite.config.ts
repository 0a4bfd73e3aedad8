import react from '@vitejs/plugin-react';
import pxToRem from 'postcss-pxtorem';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { leanPixi } from './scripts/lean-pixi.ts';
import { licences } from './scripts/licences.ts';
import { POLICY } from './src/server/policy.ts';

/** Only in the built page: the development server injects scripts and styles of its own. */
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*?>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

const offline = VitePWA({
  // src/store/updates.ts registers the worker, and decides when a new one may take over.
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Salvage Wars',
    short_name: 'Salvage Wars',
    description: 'A hex wargame of robot factories and scrap. An unofficial fan work.',
    theme_color: '#26221d',
    background_color: '#26221d',
    categories: ['games'],
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    ],
  },
  workbox: {
    globPatterns: ['**/*'],
    // The plugin adds the manifest itself, and every browser that runs the game takes woff2.
    // Whether there is a server must be asked afresh.
    globIgnores: ['manifest.webmanifest', '**/*.woff', 'server.json'],
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    importScripts: ['push.js'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Screens are told apart after the #, so other paths under the site's are not ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

export default defineConfig({
  base: './',
  plugins: [
    react(),
    leanPixi(),
    securityPolicy,
    offline,
    licences(['@fontsource/barlow', '@fontsource/barlow-condensed', ...WORKBOX]),
  ],
  // Lengths are written in pixels and built in rem, so that the whole page follows the browser's text size.
  css: { postcss: { plugins: [pxToRem({ propList: ['*'], mediaQuery: true, minPixelValue: 2 })] } },
  worker: { format: 'es' },
  // The policy allows no font from a data: address. A benchmark watches the size of what the first game loads.
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
});
