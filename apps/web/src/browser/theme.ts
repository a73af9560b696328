import { Preference } from './preference.svelte.ts';

export const theme = new Preference<'light' | 'dark'>('theme', ['light', 'dark'], () =>
  matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
);
