/** Runs in the page before its own script: times frames that draw, notes long tasks, and counts live GPU objects. */
export const PROBES = `{
  const probes = (window.probes = { frames: [], longTasks: [], textures: 0, buffers: 0, timing: false });
  const gl = WebGL2RenderingContext.prototype;
  const spy = (name, note) => {
    const original = gl[name];
    gl[name] = function (...given) {
      note(this);
      return original.apply(this, given);
    };
  };
  let drawnOn = null;
  spy('drawArrays', (context) => (drawnOn = context));
  spy('createTexture', () => probes.textures++);
  spy('deleteTexture', () => probes.textures--);
  spy('createBuffer', () => probes.buffers++);
  spy('deleteBuffer', () => probes.buffers--);

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((nowMs) => {
      const startedMs = performance.now();
      drawnOn = null;
      callback(nowMs);
      if (!drawnOn || !probes.timing) return;
      // Reading a pixel back waits for the drawing to finish, so that it is part of the time.
      drawnOn.readPixels(0, 0, 1, 1, drawnOn.RGBA, drawnOn.UNSIGNED_BYTE, new Uint8Array(4));
      probes.frames.push(performance.now() - startedMs);
    });
  new PerformanceObserver((list) => probes.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
  // The TypeScript runner wraps named functions in this helper, including those sent to the page.
  window.__name = (named) => named;
}`;
