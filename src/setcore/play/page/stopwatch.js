// A game's clock.

export class Stopwatch {
  #seconds = 0;
  #runningSince = null;

  get seconds() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return this.#seconds + Math.round(running) / 1000;
  }

  stopAt(seconds) {
    [this.#seconds, this.#runningSince] = [seconds, null];
  }

  run(isRunning) {
    this.stopAt(this.seconds);
    if (isRunning) this.#runningSince = performance.now();
  }
}
