import { cards } from "./cards";
import { common } from "./common";
import { errors } from "./errors";
import { asks, changes, events, phrases, results } from "./events";
import { install } from "./install";
import { prompts, refusals, whys } from "./play";
import { rules } from "./rules";
import { screen } from "./screen";

/** The source of every translation. */
export const english = {
  ...common,
  ...cards,
  ...refusals,
  ...prompts,
  ...whys,
  ...errors,
  ...events,
  ...results,
  ...asks,
  ...phrases,
  ...changes,
  ...rules,
  ...screen,
  ...install,
};
