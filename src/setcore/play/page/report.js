// A part of the page that waits for the server's answer, and can ask again if none comes.
import { element, sentence } from "./dom.js";
import { Crowded, Outage, post } from "./server.js";

export class Report {
  #box;
  #answer = null;
  #parts = null;
  #asked = 0;

  constructor(box) {
    this.#box = box;
  }

  async ask(path, request, waiting) {
    const turn = ++this.#asked;
    this.#answer = null;
    this.#box.replaceChildren(element("p", {}, waiting));
    const { error, answer } = await post(path, request).then(
      (answer) => ({ answer }),
      (error) => ({ error }),
    );
    if (turn !== this.#asked) return;
    if (error) return this.#fail(error, () => this.ask(path, request, waiting));
    this.#answer = answer;
    this.drawWith(this.#parts);
  }

  // `parts` turns the answer into elements.
  drawWith(parts) {
    this.#parts = parts;
    if (this.#answer) this.#box.replaceChildren(...parts(this.#answer));
  }

  #fail(error, onclick) {
    const reason = error instanceof Outage ? "the server did not answer" : error.message;
    this.#box.replaceChildren(element("p", { role: "alert" }, sentence(reason)));
    if (error instanceof Outage || error instanceof Crowded)
      this.#box.append(element("button", { onclick }, "Try Again"));
  }
}
