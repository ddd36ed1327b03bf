// What hides the game while it loads, or when it cannot run.
import { byId, setText } from './dom.js';

export function showState(state: 'opening' | 'playing'): void {
  if (document.body.dataset.state !== 'failed') document.body.dataset.state = state;
}

export function showProgress(step: string, share: number): void {
  setText('step', step);
  byId<HTMLProgressElement>('progress').value = share;
}

/** The same before work that holds the page up: it returns once that is on the screen, or the page is out of sight. */
export async function showStep(step: string): Promise<void> {
  showProgress(step, 1);
  if (!document.hidden) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

export function showFailure(message: string): void {
  document.body.dataset.state = 'failed';
  document.exitPointerLock?.();
  byId<HTMLDialogElement>('menu').close();
  setText('failure', message);
}
