import { trusted } from "./trust.js";
import "/org/teavm/backend/wasm/wasm-gc-runtime.min.js";
import packedWasm from "/classes.wasm";

// TeaVM's run time makes functions from text, which a page that demands Trusted Types forbids in its Workers too.
// Chromium takes trusted text in eval, but not in new Function.
self.Function = new Proxy(Function, {
  construct: (_, parts) => self.eval(trusted().createScript(`(function (${parts.slice(0, -1)}) {\n${parts.at(-1)}\n})`)),
});

let loading = null;

function unpacked(base64) {
  // A plain loop: Uint8Array.from takes five times as long, and with map, WebKitGTK 2.50 crashes in one start of ten.
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    bytes[at] = text.charCodeAt(at);
  }
  // Not a Blob: on a page opened from disk, WebKit cannot read one inside a Worker.
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function loadJava(game, seed, model) {
  const java = (await TeaVM.wasmGC.load(await unpacked(packedWasm))).exports;
  java.open(game, seed);
  if (model) {
    java.useModel(new Int8Array(await unpacked(model)));
  }
  return java;
}

self.onmessage = async ({ data: { game, seed, model, name, args } }) => {
  try {
    loading ??= loadJava(game, seed, model);
    const java = await loading;
    self.postMessage({ result: JSON.parse(java[name](...args)) });
  } catch (error) {
    self.postMessage({ error: `${error}, in the call ${name}` });
  }
};
