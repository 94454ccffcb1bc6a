// The player of a shared page: the desktop's own renderer, on another host.
import { createApp } from 'vue';
import App from '../app/App.vue';
import { receiveNotices } from '../app/notices';
import { setHost } from '../host/host';
import { pageHost } from '../host/page';
import '../app/style.css';

setHost(pageHost(window.hotwashParts));
receiveNotices();
createApp(App).mount('#app');
