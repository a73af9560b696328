import type board from './en/board.ts';
import type chat from './en/chat.ts';
import type common from './en/common.ts';
import type guide from './en/guide.ts';
import type home from './en/home.ts';
import type homework from './en/homework.ts';
import type hosting from './en/hosting.ts';
import type lessons from './en/lessons.ts';
import type lists from './en/lists.ts';
import type lobby from './en/lobby.ts';
import type menu from './en/menu.ts';
import type moving from './en/moving.ts';
import type nicknames from './en/nicknames.ts';
import type race from './en/race.ts';
import type refusals from './en/refusals.ts';
import type report from './en/report.ts';
import type results from './en/results.ts';
import type room from './en/room.ts';
import type rooms from './en/rooms.ts';
import type screen from './en/screen.ts';
import type secret from './en/secret.ts';
import type settings from './en/settings.ts';
import type solo from './en/solo.ts';
import type teams from './en/teams.ts';
import type vote from './en/vote.ts';

/**
 * Every message, by part. English gives the shape that the other languages must satisfy. A part is
 * the file of that name in each language's folder, and is loaded by the routes that list it.
 */
export interface Catalogue {
  board: typeof board;
  chat: typeof chat;
  common: typeof common;
  guide: typeof guide;
  home: typeof home;
  homework: typeof homework;
  hosting: typeof hosting;
  lessons: typeof lessons;
  lists: typeof lists;
  lobby: typeof lobby;
  menu: typeof menu;
  moving: typeof moving;
  nicknames: typeof nicknames;
  race: typeof race;
  refusals: typeof refusals;
  report: typeof report;
  results: typeof results;
  room: typeof room;
  rooms: typeof rooms;
  screen: typeof screen;
  secret: typeof secret;
  settings: typeof settings;
  solo: typeof solo;
  teams: typeof teams;
  vote: typeof vote;
}

export type Part = keyof Catalogue;
