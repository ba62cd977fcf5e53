import {mkdirSync} from "node:fs"; mkdirSync("../server/twenties/static",{recursive:true});
