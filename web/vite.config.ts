import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const server = process.env.BANG_SERVER ?? 'http://127.0.0.1:7845';

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: '../src/bang/server/static',
    emptyOutDir: true,
    // The Content-Security-Policy admits files from the server, and nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: {
    fs: { allow: ['.', '../src/bang/text/locales'] },
    // Host passes through unchanged, so it still agrees with the Origin that the server checks.
    proxy: { '/api': { target: server, ws: true, changeOrigin: false } },
  },
});
