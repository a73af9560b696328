import type { Route } from './router.svelte.ts';

export const ROUTES: Route[] = [
  { path: /^(index\.html)?$/, page: () => import('../home/Home.svelte'), text: ['home'] },
  {
    path: /^send$/,
    page: () => import('../send/Send.svelte'),
    text: ['send', 'secret', 'challenge'],
  },
  {
    path: /^r\/(?<code>[^/]+)(?<watch>\/watch)?$/,
    page: () => import('../room/RoomPage.svelte'),
    text: ['room'],
  },
  {
    path: /^r\/(?<code>[^/]+)\/screen$/,
    page: () => import('../room/screen/ScreenPage.svelte'),
    text: ['room', 'podium'],
  },
  {
    path: /^solo$/,
    page: () => import('../solo/Solo.svelte'),
    text: ['solo', 'secret', 'settings'],
  },
  {
    path: /^lessons$/,
    page: () => import('../lessons/NewLesson.svelte'),
    text: ['lessons', 'lists', 'secret', 'settings'],
  },
  {
    path: /^l\/(?<code>[^/]+)$/,
    page: () => import('../lessons/homework/HomeworkPage.svelte'),
    text: ['homework', 'names'],
  },
  {
    path: /^l\/(?<code>[^/]+)\/(?<tab>teacher|results|words|worksheet|card)$/,
    page: () => import('../lessons/teacher/TeacherPage.svelte'),
    text: ['lessons', 'lists', 'report', 'secret', 'settings'],
  },
  {
    path: /^l\/(?<code>[^/]+)\/copy$/,
    page: () => import('../lessons/CopyPage.svelte'),
    text: ['lessons', 'lists'],
  },
  { path: /^privacy$/, page: () => import('../home/Privacy.svelte'), text: ['operator'] },
  { path: /^teachers$/, page: () => import('../lessons/Guide.svelte'), text: ['lessons'] },
];

export const NOT_FOUND: Route = { path: /^/, page: () => import('./NotFound.svelte'), text: [] };
