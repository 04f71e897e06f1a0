import type { ReactiveController } from 'lit';

/** Keeps the display awake while its host is on the page. Browsers offer that only over https and on localhost. */
export class WakeLock implements ReactiveController {
  private held?: Promise<WakeLockSentinel | undefined>;

  hostConnected(): void {
    // The browser takes the lock back whenever the page is hidden.
    document.addEventListener('visibilitychange', this.request);
    this.request();
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.request);
    void this.held?.then((lock) => lock?.release());
  }

  private readonly request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    // A device that is saving power may refuse, and there is nobody to tell.
    this.held = navigator.wakeLock.request('screen').catch(() => undefined);
  };
}
