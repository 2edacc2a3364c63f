import { mount } from 'svelte';
import './styles/theme.css';
import './pages/forms.css';
import { keepFocus } from './access/focus';
import App from './App.svelte';
import { getInfo } from './lib/api';
import { language, loadMessages } from './lib/i18n';
import { recoverSeats } from './lib/seats';
import Unreachable from './pages/Unreachable.svelte';

document.documentElement.lang = language();
keepFocus();

// The info has the words for sets from other packages, which must be there before they are shown.
void Promise.allSettled([loadMessages('main'), recoverSeats(), getInfo()]).then(([words]) =>
  mount(words.status === 'fulfilled' ? App : Unreachable, {
    target: document.getElementById('app')!,
  }),
);
