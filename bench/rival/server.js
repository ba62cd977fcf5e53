// boardgame.io on loopback, with its default store, which keeps everything in memory.
const { Server } = require("boardgame.io/server");
const game = require("./game");

Server({ games: [game], origins: false }).run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
