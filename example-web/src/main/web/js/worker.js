import "teavm/classes.wasm-runtime.js";
import packedWasm from "teavm/classes.wasm";

let loading = null;

async function loadJava(tag) {
  const packed = new Blob([Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0))]);
  const wasm = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const java = (await TeaVM.wasmGC.load(wasm)).exports;
  java.open(tag);
  return java;
}

self.onmessage = async ({ data: { tag, name, args } }) => {
  try {
    loading ??= loadJava(tag);
    const java = await loading;
    self.postMessage({ result: JSON.parse(java[name](...args)) });
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
