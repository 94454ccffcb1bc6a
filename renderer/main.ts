import '@fontsource-variable/inter';
import { until } from '@vueuse/core';
import { createApp } from 'vue';
import App from './app/App.vue';
import { receiveNotices } from './app/notices';
import { desktopHost } from './host/desktop';
import { setHost } from './host/host';
import { useSettings } from './stores/settings';
import './app/style.css';

setHost(desktopHost());
receiveNotices();
// The settings come first, and with them the news of any file that is opening, so no screen is built only to be replaced.
void until(() => useSettings().stored)
  .toBeTruthy()
  .then(() => setTimeout(() => createApp(App).mount('#app')));
