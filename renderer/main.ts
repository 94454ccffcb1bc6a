import '@fontsource-variable/inter';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import type { Bridge } from '#shared/ipc';
import App from './app/App.vue';
import { receiveNotices } from './app/notices';
import './app/style.css';

declare global {
  interface Window {
    hotwash: Bridge<File>;
  }
}

createApp(App).use(createPinia()).mount('#app');
receiveNotices();
