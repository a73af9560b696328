import type challenge from './en/challenge.ts';
import type common from './en/common.ts';
import type duel from './en/duel.ts';
import type home from './en/home.ts';
import type homework from './en/homework.ts';
import type hosting from './en/hosting.ts';
import type lessons from './en/lessons.ts';
import type lists from './en/lists.ts';
import type names from './en/names.ts';
import type nicknames from './en/nicknames.ts';
import type operator from './en/operator.ts';
import type podium from './en/podium.ts';
import type report from './en/report.ts';
import type room from './en/room.ts';
import type secret from './en/secret.ts';
import type send from './en/send.ts';
import type settings from './en/settings.ts';
import type solo from './en/solo.ts';
import type transfer from './en/transfer.ts';
import type vote from './en/vote.ts';

/**
 * A part is the file of that name in each locale's folder, and is loaded by the routes that list it.
 * English gives the shape that the other locales must satisfy.
 */
export interface Parts {
  challenge: typeof challenge;
  common: typeof common;
  duel: typeof duel;
  home: typeof home;
  homework: typeof homework;
  hosting: typeof hosting;
  lessons: typeof lessons;
  lists: typeof lists;
  names: typeof names;
  nicknames: typeof nicknames;
  operator: typeof operator;
  podium: typeof podium;
  report: typeof report;
  room: typeof room;
  secret: typeof secret;
  send: typeof send;
  settings: typeof settings;
  solo: typeof solo;
  transfer: typeof transfer;
  vote: typeof vote;
}

export type Part = keyof Parts;

/** Every message, by section. */
export type Catalogue = Parts['challenge'] &
  Parts['common'] &
  Parts['duel'] &
  Parts['home'] &
  Parts['homework'] &
  Parts['hosting'] &
  Parts['lessons'] &
  Parts['lists'] &
  Parts['names'] &
  Parts['nicknames'] &
  Parts['operator'] &
  Parts['podium'] &
  Parts['report'] &
  Parts['room'] &
  Parts['secret'] &
  Parts['send'] &
  Parts['settings'] &
  Parts['solo'] &
  Parts['transfer'] &
  Parts['vote'];
