// The one script that a shared page holds as text. It unpacks the player, and leaves the page's text alone until asked.
import type { PageParts } from '../host/page';

function unpacked({ textContent }: Element): Promise<Blob> {
  const text = atob(textContent ?? '');
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}

let isStarted = false;

async function start(): Promise<void> {
  if (isStarted || document.readyState === 'loading' || !location.hash.startsWith('#play')) return;
  isStarted = true;
  const [script, ...content] = await Promise.all(
    [...document.querySelectorAll('script.player, script.content')].map(unpacked),
  );
  const parts: PageParts = await Promise.all(content.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  window.hotwashParts = parts;
  const src = URL.createObjectURL(new Blob([script], { type: 'text/javascript;charset=utf-8' }));
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

// An older browser keeps the text, and its hint. Of what the player needs, this came last.
if ('groupBy' in Map) {
  document.documentElement.classList.add('scripted');
  for (const event of ['DOMContentLoaded', 'hashchange']) window.addEventListener(event, () => void start());
}
