// Starts the machine's own Chromium, which draws WebGL with no graphics card.
import { execFileSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';

/** `CHROMIUM` names another program than the `chromium` on `PATH`. */
export function launchChromium(flags: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', ...flags],
  });
}
