import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { PAGE_ROOT } from '../locations';

const SCHEME = 'hotwash';
export const PAGE_URL = `${SCHEME}://app/index.html`;

const MEDIA_TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.woff2', 'font/woff2'],
]);

/** The nonce is for the one style element that the panel splitter adds while it is dragged. */
const policy = (nonce: string): string =>
  `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; font-src 'self'; img-src data:; ` +
  `base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

/** Must run before the app is ready. */
export function declarePageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built page and nothing else. */
export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = MEDIA_TYPES.get(extname(pathname));
    const isOurs = /^\/(index\.html|assets\/[\w.-]+)$/.test(pathname);
    const file = isOurs ? await readFile(join(PAGE_ROOT, pathname)).catch(() => null) : null;
    if (!type || !file) return new Response(null, { status: 404 });
    const nonce = randomUUID();
    const body = type === 'text/html' ? file.toString().replace('STYLE_NONCE', nonce) : new Uint8Array(file);
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': policy(nonce) } });
  });
}
