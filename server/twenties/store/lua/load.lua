-- A table's tag and, unless the caller knows that tag, its seq, snapshot and latest log entries.
-- The entries reach back to the caller's own last one, so that it can tell whether they continue it.
local known_tag, known_seq = ARGV[1], tonumber(ARGV[2])
local page, most = tonumber(ARGV[3]), tonumber(ARGV[4])

local tag = redis.call("HGET", KEYS[1], "tag")
if not tag then return {} end
if tag == known_tag then return { tag } end

local seq = tonumber(string.match(redis.call("HGET", KEYS[1], "seq") or "", "^%d+$") or "0")
local count = page
if known_seq > 0 and seq - known_seq < most then count = math.max(page, seq - known_seq + 1) end
return { tag, seq, redis.call("HGET", KEYS[1], "snapshot") or "", redis.call("LRANGE", KEYS[2], -count, -1) }
