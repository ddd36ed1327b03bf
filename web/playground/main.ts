// Starts the playground. `?level=gym` opens another built-in level, and `?quality=low` fixes the quality.
import { App } from './app.js';
import { showFailure, showProgress, showState, showStep } from './cover.js';
import { byId, titleOf } from './dom.js';
import { levelNames, loadModule } from './downloads.js';
import { notify } from './notices.js';
import { QualityChoice, qualityNames } from './render/quality.js';
import { Renderer } from './render/renderer.js';
import { Workspace } from './workspace.js';

const firstLevel = 'archipelago';

function explain(error: unknown): void {
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  showFailure(
    cause.includes('CompileError')
      ? 'This browser is too old for the playground, which needs WebAssembly with SIMD and exceptions.'
      : `The playground has stopped: ${cause}. Reload the page to try again.`,
  );
}

async function start(): Promise<void> {
  const canvas = byId<HTMLCanvasElement>('view');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, powerPreference: 'high-performance' });
  if (!context) {
    return showFailure(
      'The playground needs WebGL 2, which this browser lacks or has turned off. ' +
        'Turn on graphics acceleration in its settings, or try another browser.',
    );
  }
  const renderer = new Renderer(canvas, context);
  const asked = new URLSearchParams(location.search);
  const quality = new QualityChoice(qualityNames.find((name) => name === asked.get('quality')) ?? 'automatic');
  const level = levelNames.find((name) => name === asked.get('level')) ?? firstLevel;

  const module = await loadModule(level, (share) => showProgress(`Loading ${Math.floor(100 * share)}%`, share));
  await showStep(`Opening ${titleOf(level)}`);
  renderer.setNoise(module.noise());
  const workspace = new Workspace(module, renderer, level);
  await workspace.ready();
  const app = new App(module, workspace, renderer, quality);
  const frame = (time: number) => {
    try {
      app.frame(time);
      requestAnimationFrame(frame);
    } catch (error) {
      explain(error);
    }
  };
  frame(performance.now());
  showState('playing');
  canvas.focus();
  if (level !== (asked.get('level') ?? level)) {
    notify('errors', 'error', [`There is no level '${asked.get('level')}'; there are ${levelNames.join(', ')}.`]);
  }
}

start().catch(explain);
