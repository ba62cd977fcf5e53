import { first } from "./first";
import { guide } from "./guide";
import { screen } from "./screen";
import { sheets } from "./sheets";
import { teach } from "./teach";

/** The source of every translation. */
export const english = { ...first, ...sheets, ...guide, ...teach, ...screen };
