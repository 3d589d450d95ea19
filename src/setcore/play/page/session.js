// One tab's game. The tab keeps its record, so the server can forget it or restart.
import { artwork } from "./artwork.js";
import { ask, askUntilAnswered, untilAnswered } from "./server.js";
import { recall, remember } from "./storage.js";

const KEY = `game:${location.pathname}`;

export class Session {
  game = null;
  daily = null;
  #id = null;
  #pending = [];
  #replaced = null;
  #elapsed = 0;
  #runningSince = null;
  #listener;

  constructor(listener) {
    this.#listener = listener;
    addEventListener("pagehide", () => this.#keep());
    document.addEventListener("visibilitychange", () => this.#keep());
  }

  get seconds() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return (this.#elapsed + running) / 1000;
  }

  // The selection as it will be once the clicks on their way have arrived.
  get selected() {
    const ids = new Set(this.game?.selected);
    for (const { card } of this.#pending) if (card !== undefined && !ids.delete(card)) ids.add(card);
    return ids;
  }

  get isBusy() {
    return this.#pending.length > 0;
  }

  // Undo, with no move left to undo, brings back the game that this one replaced.
  get canGoBack() {
    return Boolean(this.#replaced) && !this.game.can_undo;
  }

  // Always under a new id, so that a duplicated tab plays a game of its own.
  resume() {
    const kept = recall("sessionStorage", KEY) ?? {};
    this.#replaced = kept.replaced;
    this.#enqueue({ run: () => this.#open(kept.saved ?? {}, kept).catch(() => this.#open({}, {})) });
    for (const [move, card] of kept.pending ?? []) this.#enqueueMove(move, card ?? undefined);
  }

  start(request) {
    this.#enqueue({ run: () => this.#replace(request) });
  }

  dealAgain() {
    this.#enqueue({ run: () => this.#replace({ like: this.game.saved.record }) });
  }

  // A click on a table that is about to be replaced means nothing on the next one.
  move(move, card) {
    if (this.game && this.#pending.every((task) => task.move)) this.#enqueueMove(move, card);
  }

  #enqueueMove(move, card) {
    const run = () =>
      move === "undo" && this.canGoBack ? this.#goBack() : untilAnswered(() => this.#move(move, card));
    this.#enqueue({ move, card, run });
  }

  async #open(request, { daily = null, seconds = 0 }) {
    const { id, game } = await askUntilAnswered("games", request);
    [this.#id, this.daily, this.#elapsed, this.#runningSince] = [id, daily, 1000 * seconds, null];
    return { game, event: { kind: "started" } };
  }

  async #replace(request) {
    const { replaced, ...last } = recall("sessionStorage", KEY) ?? {};
    try {
      const opened = await this.#open(request, request);
      this.#replaced = last.isUnderWay ? last : replaced;
      return opened;
    } catch (refusal) {
      // A bad link must not leave the page without a game.
      if (!this.game) this.resume();
      this.#enqueue({ run: () => Promise.reject(refusal) });
      return {};
    }
  }

  async #goBack() {
    const opened = await this.#open(this.#replaced.saved, this.#replaced);
    this.#replaced = null;
    return opened;
  }

  async #move(move, card) {
    this.#id ??= (await ask("games", this.game.saved)).id;
    try {
      return await ask(`games/${this.#id}`, { move, card, palette: artwork.palette });
    } catch (error) {
      if (error.status && error.status !== 404) throw error;
      // The server lost the game, or may have made the move: go back to the tab's own record.
      this.#id = null;
      if (error.status) return this.#move(move, card);
      throw error;
    }
  }

  // Requests go one at a time, so that fast clicks are neither lost nor reordered.
  async #enqueue(task) {
    this.#pending.push(task);
    this.#listener({});
    if (this.#pending.length > 1) return;
    while (this.#pending.length) {
      const { game = this.game, event } = await this.#pending[0].run().catch((refusal) => ({
        event: { kind: "refused", reason: refusal.message },
      }));
      this.#pending.shift();
      this.game = game;
      this.#keep();
      this.#listener(event);
    }
  }

  // The clock runs only while there is a game to look at.
  #keep() {
    if (!this.game) return;
    this.#elapsed = 1000 * this.seconds;
    this.#runningSince = this.game.is_over || document.hidden ? null : performance.now();
    const { game, daily, seconds } = this;
    remember("sessionStorage", KEY, {
      saved: game.saved,
      daily,
      seconds,
      isUnderWay: game.can_undo && !game.is_over,
      pending: this.#pending.filter(({ move }) => move).map(({ move, card }) => [move, card]),
      replaced: this.#replaced,
    });
  }
}
