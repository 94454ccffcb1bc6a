// Comlink ships these types beside a file with another ending, where TypeScript does not look.
declare module 'comlink/dist/esm/node-adapter.mjs' {
  export { default } from 'comlink/dist/esm/node-adapter';
}
