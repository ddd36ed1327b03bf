declare module '*/generated/playground.js' {
  export default function create(options: { wasmBinary: Uint8Array }): Promise<import('./module.js').Module>;
}
