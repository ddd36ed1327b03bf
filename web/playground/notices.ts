// Messages over the game. News fades, and a warning or an error stays until it is closed or another takes its topic.
import { byId, make } from './dom.js';

const newsMilliseconds = 3000;
const mostLines = 5;
const byTopic = new Map<string, HTMLElement>();

export function clearNotice(topic: string): void {
  byTopic.get(topic)?.remove();
  byTopic.delete(topic);
}

export function notify(topic: string, kind: 'news' | 'warning' | 'error', lines: string[]): void {
  clearNotice(topic);
  if (lines.length === 0) return;
  const more = lines.length > mostLines ? [`…and ${lines.length - mostLines} more`] : [];
  const notice = make('div', { className: kind }, make('p', {}, [...lines.slice(0, mostLines), ...more].join('\n')));
  if (kind === 'news') setTimeout(() => notice.remove(), newsMilliseconds);
  else notice.append(make('button', { ariaLabel: 'Close', onclick: () => notice.remove() }, '✕'));
  byTopic.set(topic, notice);
  byId('notices').append(notice);
}
