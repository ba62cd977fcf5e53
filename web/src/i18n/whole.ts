// Imported for its effect by each bundle that needs more English than the first load brings.

import { fallback } from ".";
import { english } from "./en";

Object.assign(fallback, english);
