declare module 'decode-dxt' {
  /** `format` is `DXT1` to `DXT5`. */
  export default function decodeDxt(blocks: DataView, width: number, height: number, format: string): Uint8Array;
}
