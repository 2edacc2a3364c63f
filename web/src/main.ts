import { mount } from 'svelte';
import './styles/theme.css';
import './pages/forms.css';
import App from './App.svelte';
import { recoverSeats } from './lib/seats';

void recoverSeats().then(() => mount(App, { target: document.getElementById('app')! }));
