import { mount } from 'svelte';
import './styles/theme.css';
import './pages/forms.css';
import App from './App.svelte';
import { getInfo } from './lib/api';
import { recoverSeats } from './lib/seats';

// The info has the words for sets from other packages, which must be there before they are shown.
void Promise.allSettled([recoverSeats(), getInfo()]).then(() =>
  mount(App, { target: document.getElementById('app')! }),
);
