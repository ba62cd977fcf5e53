// Imported for its effect: this English joins the catalogue only now, to keep it out of the first load.

import { english } from "../i18n/en";
import { teach } from "../i18n/en/teach";

Object.assign(english, teach);
