import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** The build under test: the release, unless PURSUIT_SITE names another. */
export const SITE = process.env.PURSUIT_SITE ?? "dist";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host on loopback. `site.root` may be changed while it runs, and `site.routes` maps a path
 * to `{ body, status, headers, delay }`, any of which override what the file would give.
 */
export async function serve(root = SITE) {
  const site = { root, routes: new Map(), requests: [], gzip: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    site.requests.push(pathname);
    const route = site.routes.get(pathname) ?? {};
    const file = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    const body = route.body ?? (await readFile(join(site.root, normalize(file))).catch(() => undefined));
    await (route.delay ?? Promise.resolve());
    response.writeHead(route.status ?? (body === undefined ? 404 : 200), {
      "Content-Type": TYPES[extname(file)] ?? "text/plain",
      "Access-Control-Allow-Origin": "*",
      "Cache-Control": "no-cache",
      ...(site.gzip && { "Content-Encoding": "gzip" }),
      ...route.headers,
    });
    response.end(site.gzip ? gzipSync(body ?? "") : body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  /** Serves a host page with this body, and returns its address. */
  site.host = (body, { head = '<script type="module" src="/pursuit.js"></script>', headers } = {}) => {
    const path = `/host-${site.routes.size}.html`;
    const top = '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">';
    site.routes.set(path, {
      body: `${top}<title>Host</title><link rel="icon" href="/icons/icon.svg">${head}<body>${body}`,
      headers,
    });
    return site.url + path;
  };
  return site;
}
