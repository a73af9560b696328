import type { Component } from 'svelte';
import type { Part } from '../i18n/catalogue.ts';
import { loadText } from '../i18n/text.svelte.ts';
import { pathOf, urlOf } from './address.ts';

/** The named groups of a route's path. */
export type Params = Record<string, string | undefined>;
type Page = Component<{ params: Params }>;

export interface Route {
  /** Matched against the path below the base, with no slash at either end. */
  path: RegExp;
  page(): Promise<{ default: Page | Component<Record<string, never>> }>;
  /** The parts of the catalogue that the page reads, besides `common`. */
  text: Part[];
}

/** Has a reload of a room's or a lesson's page wait for a server that is down. Not on plain HTTP. */
function registerWaitingPage(path: string): void {
  const [scope] = /^[rl]\//.exec(path) ?? [];
  if (scope && import.meta.env.PROD)
    navigator.serviceWorker?.register('waiting-sw.js', { scope }).catch(() => {});
}

class Router {
  current: { Page: Page; params: Params } | undefined = $state.raw();
  /** The page's code could not be fetched. */
  failed = $state(false);
  #routes: Route[] = [];
  #notFound: Route | undefined;

  /** The routes are passed in, because their pages import the router. */
  start(routes: Route[], notFound: Route): void {
    this.#routes = routes;
    this.#notFound = notFound;
    void this.show();
  }

  /** Shows the page that the address bar names. */
  async show(): Promise<void> {
    const address = location.href;
    const path = pathOf(address) ?? '';
    const route = this.#routes.find((route) => route.path.test(path)) ?? this.#notFound;
    if (!route) return;
    try {
      const [page] = await Promise.all([route.page(), loadText(['common', ...route.text])]);
      if (address !== location.href) return;
      this.current = { Page: page.default as Page, params: { ...route.path.exec(path)?.groups } };
      this.failed = false;
      registerWaitingPage(path);
    } catch {
      this.failed = true;
    }
  }

  async go(path: string): Promise<void> {
    history.pushState(null, '', urlOf(path));
    await this.show();
    // After a new release the server no longer has the old page's code, and a reload gets the new.
    if (this.failed && navigator.onLine) location.reload();
    scrollTo(0, 0);
  }

  /** Follows a plain click on a link to one of our pages without a reload. */
  follow(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || link.target || link.download || modified || event.defaultPrevented) return;
    const path = pathOf(link.href);
    if (path === undefined || !this.#routes.some((route) => route.path.test(path))) return;
    event.preventDefault();
    void this.go(link.href);
  }
}

export const router = new Router();
