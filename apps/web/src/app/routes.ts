import type { Component } from 'svelte';
import type { Part } from '../i18n/catalogue.ts';

/** The named groups of a route's path. */
export type Params = Record<string, string | undefined>;
export type Page = Component<{ params: Params }>;

interface Route {
  /** Matched against the path below the base, with no slash at either end. */
  path: RegExp;
  page(): Promise<{ default: Page | Component<Record<string, never>> }>;
  /** The parts of the catalogue that the page reads, besides `common`. */
  text: Part[];
}

export const ROUTES: Route[] = [
  { path: /^$/, page: () => import('../home/Home.svelte'), text: ['home', 'refusals'] },
  {
    path: /^r\/(?<code>[^/]+)$/,
    page: () => import('../room/RoomPage.svelte'),
    text: ['room', 'lobby', 'board', 'refusals'],
  },
  {
    path: /^solo$/,
    page: () => import('../solo/Solo.svelte'),
    text: ['board', 'refusals', 'secret', 'solo'],
  },
];

export const NOT_FOUND: Route = { path: /^/, page: () => import('./NotFound.svelte'), text: [] };
