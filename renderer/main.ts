import '@fontsource-variable/inter';
import { createApp } from 'vue';
import App from './app/App.vue';
import { receiveNotices } from './app/notices';
import { desktopHost } from './host/desktop';
import { setHost } from './host/host';
import './app/style.css';

setHost(desktopHost());
createApp(App).mount('#app');
receiveNotices();
