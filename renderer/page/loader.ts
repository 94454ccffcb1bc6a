// The one script that a shared page holds as text. It unpacks the player, and leaves the page's text alone until asked.

// Uint8Array.fromBase64 and Response.bytes would shut out browsers that can run the player.
async function unpacked({ textContent }: Element): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

let isStarted = false;

async function start(): Promise<void> {
  if (isStarted || document.readyState === 'loading' || !location.hash.startsWith('#play')) return;
  isStarted = true;
  const [script, ...content] = await Promise.all(
    [...document.querySelectorAll('script.player, script.content')].map(unpacked),
  );
  window.hotwashParts = content;
  const src = URL.createObjectURL(new Blob([script], { type: 'text/javascript;charset=utf-8' }));
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

// An older browser keeps the text, and its hint. Of what the player needs, this came last.
if ('groupBy' in Map) {
  document.documentElement.classList.add('scripted');
  for (const event of ['DOMContentLoaded', 'hashchange']) window.addEventListener(event, () => void start());
}
