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
    path: /^r\/(?<code>[^/]+)(?<watch>\/watch)?$/,
    page: () => import('../room/RoomPage.svelte'),
    text: ['room', 'lobby', 'board', 'refusals'],
  },
  {
    path: /^r\/(?<code>[^/]+)\/screen$/,
    page: () => import('../screen/ScreenPage.svelte'),
    text: ['room', 'lobby', 'board', 'refusals', 'results', 'race', 'vote', 'screen'],
  },
  {
    path: /^solo$/,
    page: () => import('../solo/Solo.svelte'),
    text: ['board', 'refusals', 'secret', 'settings', 'solo'],
  },
  {
    path: /^lessons$/,
    page: () => import('../lessons/NewLesson.svelte'),
    text: ['board', 'lessons', 'lists', 'refusals', 'settings'],
  },
  {
    path: /^l\/(?<code>[^/]+)$/,
    page: () => import('../lessons/homework/HomeworkPage.svelte'),
    text: ['board', 'homework', 'refusals'],
  },
  {
    path: /^l\/(?<code>[^/]+)\/(?<tab>teacher|results|words)$/,
    page: () => import('../lessons/teacher/TeacherPage.svelte'),
    text: ['board', 'lessons', 'lists', 'lobby', 'refusals', 'report', 'settings'],
  },
  { path: /^teachers$/, page: () => import('../lessons/Guide.svelte'), text: ['guide'] },
];

export const NOT_FOUND: Route = { path: /^/, page: () => import('./NotFound.svelte'), text: [] };
