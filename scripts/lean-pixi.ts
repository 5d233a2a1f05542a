import type { Plugin } from 'vite';

/** By PixiJS module: what it registers that a scene of meshes never uses. Registered, it could not be shaken out. */
const UNUSED: Readonly<Record<string, readonly string[]>> = {
  'index.mjs': ['spritesheet/init', 'rendering/init'],
  'rendering/renderers/gl/WebGLRenderer.mjs': [
    'GlGraphicsAdaptor',
    'GlBackBufferSystem',
    'GlStencilSystem',
    'GlUboSystem',
  ],
  'rendering/renderers/shared/system/SharedSystems.mjs': [
    'HelloSystem',
    'TextureGCSystem',
    'RenderableGCSystem',
    'GenerateTextureSystem',
    'ExtractSystem',
    'RendererInitHook',
    'SpritePipe',
    'AlphaMaskPipe',
    'StencilMaskPipe',
    'CustomRenderPipe',
  ],
  'unsafe-eval/init.mjs': ['GpuUboSystem', 'GlUboSystem', 'UboSystem', 'ParticleBuffer'],
};

/** A bare import, a patch of a class, or an item of a list. */
function registrationOf(name: string): RegExp {
  return new RegExp(
    `import './${name}.mjs';|Object.assign\\(${name}.prototype, \\{[^]*?\\n  \\}\\);|(?<=\\n  |\\w, )${name}(,|(?=\\n?\\]))`,
  );
}

/** Leaves the parts of PixiJS that Meiro does not use out of the page. The build fails if an upgrade moves one. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    apply: 'build',
    transform(code, id) {
      const unused = UNUSED[id.split('/pixi.js/lib/')[1]];
      if (!unused) return null;
      let lean = code;
      for (const name of unused) {
        if (!registrationOf(name).test(lean)) this.error(`${id} no longer registers ${name}.`);
        lean = lean.replace(registrationOf(name), '');
      }
      return { code: lean, map: null };
    },
  };
}
