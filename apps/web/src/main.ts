import { mount } from 'svelte';
import App from './app/App.svelte';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import './ui/styles/controls.css';
import './ui/styles/old-browser.css';

// The network is idle while the first page is built. Asked for by its text, fonts would come later
// and have the board laid out twice. Asked for by the HTML, they would hold up the scripts.
for (const family of ['Patrick Hand', 'Atkinson Hyperlegible Next Variable'])
  document.fonts.load(`1em '${family}'`).catch(() => {});

mount(App, { target: document.body });
