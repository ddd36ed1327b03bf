declare module '*/generated/playground.js' {
  export default function create(options: {
    wasmBinary: Uint8Array;
    decodeText(bytes: Uint8Array): string;
  }): Promise<import('./module.js').Module>;
}
