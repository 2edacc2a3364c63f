import { mount } from 'svelte';
import './styles/theme.css';
import './pages/forms.css';
import App from './App.svelte';

mount(App, { target: document.getElementById('app')! });
