declare module 'tga-js' {
  export default class TgaLoader {
    load(bytes: Uint8Array): void;
    getImageData(into: { data: Uint8Array }): void;
  }
}
