import { MediaQuery } from 'svelte/reactivity';
import { Preference } from './preference.svelte.ts';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

export const theme = new Preference<'light' | 'dark'>('theme', ['light', 'dark'], () =>
  systemIsDark.current ? 'dark' : 'light',
);
