// What the server offers, for the menus.
import { get } from "./server.js";

export const choices = await get("choices");
